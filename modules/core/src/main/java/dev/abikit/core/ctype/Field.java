package dev.abikit.core.ctype;

import java.util.OptionalInt;

/**
 * A member of a struct or union, in its place.
 *
 * @param name empty for an anonymous struct or union and for an unnamed bit-field
 * @param bitOffset from the start of the record; within a byte, bits count from the most significant on a big-endian
 *     target and from the least on a little-endian one, so that {@code bitOffset / 8} is always the first byte
 * @param bitWidth present for a bit-field
 * @param alignment what the member has after packing and attributes
 */
public record Field(String name, CType type, long bitOffset, OptionalInt bitWidth, int alignment) {
    /** The first byte that the field has a bit in. */
    public long offset() {
        return bitOffset / Byte.SIZE;
    }

    public boolean isBitField() {
        return bitWidth.isPresent();
    }

    /** The number of bits that the field occupies. */
    public long bitSize() {
        return isBitField() ? bitWidth.getAsInt() : type.size() * Byte.SIZE;
    }
}
