package dev.abikit.core.type;

import java.util.Locale;

/** A floating-point type. */
public enum FloatType implements Type {
    HALF(16),
    BFLOAT(16),
    FLOAT(32),
    DOUBLE(64),
    X86_FP80(80),
    FP128(128),
    PPC_FP128(128);

    private final int bits;

    FloatType(int bits) {
        this.bits = bits;
    }

    /** The width of the encoding. */
    public int bits() {
        return bits;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
