/**
 * Where the two sides of a call would misunderstand each other.
 *
 * <p>{@link dev.abikit.core.mismatch.Mismatches} joins each {@link dev.abikit.core.mismatch.Use} of a function by its
 * symbol, and gives a {@link dev.abikit.core.mismatch.Verdict} with every {@link dev.abikit.core.mismatch.Difference}.
 * Front ends cut one struct into different parameters, so sides are compared by the bytes of registers and stack that
 * they fill and read, and never by the position or the spelling of a parameter.
 */
package dev.abikit.core.mismatch;
