package dev.abikit.core.ctype;

import org.jspecify.annotations.Nullable;

/**
 * An integer or real floating type, as {@link DataModel#scalar} makes it.
 *
 * @param signed whether it has negative values
 */
public record ScalarType(ScalarKind kind, long size, int alignment, boolean signed) implements CType {
    /** Refuses a size that is not a positive multiple of the alignment. */
    public ScalarType {
        Alignments.check(alignment);
        if (size < 1 || size % alignment != 0) {
            throw new IllegalArgumentException(
                    "the size of " + kind.spelling() + " must be a positive multiple of its alignment");
        }
    }

    public boolean isInteger() {
        return !kind.isFloating();
    }

    public boolean isFloating() {
        return kind.isFloating();
    }

    /** Whether this holds a {@code _BitInt}, which is never promoted. */
    public boolean isBitPrecise() {
        return kind == ScalarKind.BIT_INT || kind == ScalarKind.UNSIGNED_BIT_INT;
    }

    /** The number of bits that hold the value: 1 for {@code _Bool}, and all of them otherwise. */
    public int width() {
        return kind == ScalarKind.BOOL ? 1 : (int) size * Byte.SIZE;
    }

    // A record's own equals and hashCode cost a short run tens of milliseconds to link.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ScalarType that
                && kind == that.kind
                && size == that.size
                && alignment == that.alignment
                && signed == that.signed;
    }

    @Override
    public int hashCode() {
        return 31 * kind.hashCode() + Long.hashCode(size);
    }

    @Override
    public String toString() {
        return kind.spelling();
    }
}
