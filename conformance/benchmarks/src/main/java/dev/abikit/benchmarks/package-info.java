/** The work that LLVM's side times with {@code llvm-bits --time} and {@code llvm-assign --time}. */
@NullMarked
package dev.abikit.benchmarks;

import org.jspecify.annotations.NullMarked;
