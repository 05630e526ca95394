package dev.abikit.dwarf.elf;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.abikit.core.diag.InputException;
import dev.abikit.core.guard.Limit;
import java.nio.ByteBuffer;

/** Reads numbers and strings from a {@link Region}. Whatever would lie outside is a fault with its offset. */
public final class Cursor {
    private static final int LEB_DIGIT_BITS = 7;

    private final Region region;
    private final ByteBuffer bytes;
    private final int end;
    private int position;

    Cursor(Region region) {
        this.region = region;
        this.bytes = region.bytes;
        this.end = bytes.limit();
    }

    public int position() {
        return position;
    }

    public boolean hasMore() {
        return position < end;
    }

    public Cursor seek(long offset) {
        if (offset < 0 || offset > end) {
            throw fault("the offset " + Long.toUnsignedString(offset) + " lies outside " + region.name());
        }
        position = (int) offset;
        return this;
    }

    public Cursor skip(long count) {
        advance(count);
        return this;
    }

    public int u8() {
        return bytes.get(advance(1)) & 0xFF;
    }

    public int u16() {
        return bytes.getShort(advance(2)) & 0xFFFF;
    }

    public long u32() {
        return bytes.getInt(advance(4)) & 0xFFFF_FFFFL;
    }

    /** An unsigned number of up to eight bytes, with any relocation applied. */
    public long unsigned(int size) {
        return region.unsigned(advance(size), size);
    }

    /** An unsigned LEB128 number, with any relocation applied. Bits past the 64th are dropped. */
    public long uleb() {
        int start = position;
        long value = 0;
        for (int shift = 0; ; shift += LEB_DIGIT_BITS) {
            byte next = bytes.get(advance(1));
            value |= shift < Long.SIZE ? (next & 0x7FL) << shift : 0;
            if (next >= 0) {
                return region.relocations == null ? value : region.relocations.apply(start, value);
            } else if (shift > 2 * Long.SIZE) {
                throw fault("a number has more than 128 bits");
            }
        }
    }

    /** A signed LEB128 number. */
    public long sleb() {
        int start = position;
        long value = uleb();
        int unused = Long.SIZE - (position - start) * LEB_DIGIT_BITS;
        return unused > 0 ? value << unused >> unused : value;
    }

    /** A string that ends in a zero byte. */
    public String string() {
        int start = position;
        skipString();
        byte[] text = new byte[position - start - 1];
        bytes.get(start, text);
        return new String(text, UTF_8);
    }

    public void skipString() {
        long last = position + Limit.NAME_BYTES.maximum();
        while (bytes.get(advance(1)) != 0) {
            if (position > last) {
                throw fault("a string " + Limit.NAME_BYTES.refusal());
            }
        }
    }

    public byte[] bytes(long count) {
        int start = advance(count);
        byte[] copy = new byte[(int) count];
        bytes.get(start, copy);
        return copy;
    }

    /** The exception for a fault at the current position. */
    public InputException fault(String message) {
        return region.fault(position, message);
    }

    private int advance(long count) {
        if (count < 0 || count > end - position) {
            throw fault(region.name() + " is cut short");
        }
        int start = position;
        position += (int) count;
        return start;
    }
}
