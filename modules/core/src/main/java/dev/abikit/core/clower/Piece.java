package dev.abikit.core.clower;

import dev.abikit.core.ctype.ByteRange;
import java.nio.ByteOrder;

/** Consecutive bytes of a value that lie in one register, as a load would put them, or side by side on the stack. */
public record Piece(ByteRange bytes, Place place) {
    /** Where those of these bytes lie that are also in {@code range}, which must overlap them. */
    public Piece slice(ByteRange range, ByteOrder order) {
        ByteRange common = new ByteRange(Math.max(bytes.first(), range.first()), Math.min(bytes.last(), range.last()));
        long before = common.first() - bytes.first();
        if (place instanceof Place.InRegister in) {
            long below = order == ByteOrder.BIG_ENDIAN ? bytes.last() - common.last() : before;
            return new Piece(common, new Place.InRegister(in.register(), in.bit() + (int) below * Byte.SIZE));
        }
        return new Piece(common, new Place.OnStack(((Place.OnStack) place).offset() + before));
    }

    @Override
    public String toString() {
        return bytes + " " + place;
    }
}
