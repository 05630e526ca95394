/**
 * One Jazzer target for each reader. A target reads its input and then does what a command would do with it. An answer,
 * a located error and a stated refusal all pass; whatever else is thrown is a fault.
 */
@NullMarked
package dev.abikit.fuzz;

import org.jspecify.annotations.NullMarked;
