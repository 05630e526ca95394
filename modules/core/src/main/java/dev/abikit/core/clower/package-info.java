/**
 * Where the bytes of C arguments and results travel.
 *
 * <p>There are three steps. A target's {@link dev.abikit.core.clower.CLowering} cuts each C value into
 * {@linkplain dev.abikit.core.clower.Carrier carriers}, which are the parameters of an ordinary signature. The engine of
 * {@link dev.abikit.core.cc} places that signature. {@link dev.abikit.core.clower.CPlacer}, which runs all three, then
 * maps each location back to the bytes that it holds.
 *
 * <pre>
 * long f(int n, struct { float x; double y; } at)     the prototype
 * i64 (i32 signext, i64 inreg, double inreg)          one carrier for n, and two for at
 * n 0..3, at 0..7, at 8..15                           a piece in each of three registers
 * </pre>
 */
package dev.abikit.core.clower;
