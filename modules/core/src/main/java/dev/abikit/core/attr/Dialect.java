package dev.abikit.core.attr;

/**
 * How a module spells {@code hwreg} and {@code explicitcc}. There are two ways because the patch
 * that introduced them took attribute code 42, which LLVM later gave to {@code dereferenceable_or_null}.
 */
public enum Dialect {
    /** What unpatched LLVM reads: {@code "hwreg"="NAME"} and {@code cc 1000}. */
    STOCK,
    /** The patch's own: {@code hwreg(N)} and {@code explicitcc}. Its bitcode lacks {@code dereferenceable_or_null}. */
    HWREG
}
