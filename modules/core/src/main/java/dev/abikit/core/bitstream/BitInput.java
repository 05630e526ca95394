package dev.abikit.core.bitstream;

import dev.abikit.core.diag.InputException;
import java.util.Arrays;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Reads fields from a range of bytes, lowest bit first. Positions count bits from the start of the file. */
final class BitInput {
    private static final String OPERAND = "an operand";

    private final String source;
    private final byte[] bytes;
    private final int start;
    private final int end;

    /** The first byte that is not yet in the window. */
    private int next;

    /** The next {@link #available} bits, with zeros above them. */
    private long window;

    private int available;
    private @Nullable Queue<Long> padding;

    BitInput(String source, byte[] bytes, int start, int end) {
        this.source = source;
        this.bytes = bytes;
        this.start = start;
        this.end = end;
        this.next = start;
    }

    long position() {
        return (long) next * Byte.SIZE - available;
    }

    long remaining() {
        return (long) end * Byte.SIZE - position();
    }

    /** Moves to a position at or before the end. */
    void seek(long position) {
        next = (int) (position / Byte.SIZE);
        window = 0;
        available = 0;
        fixed((int) (position % Byte.SIZE), "a field");
    }

    /** Reads up to 32 bits; {@code what} names the field for the message of a cut file. */
    long fixed(int width, String what) {
        if (available < width) {
            refill(width, what);
        }
        long value = window & ((1L << width) - 1);
        window >>>= width;
        available -= width;
        return value;
    }

    long vbr(int width, String what) {
        long chunk = fixed(width, what);
        return chunk >>> (width - 1) == 0 ? chunk : restOfVbr(chunk, width, what);
    }

    private long restOfVbr(long first, int width, String what) {
        long more = 1L << (width - 1);
        long chunk = first;
        long value = chunk & (more - 1);
        for (int shift = width - 1; chunk >= more; shift += width - 1) {
            chunk = fixed(width, what);
            long digits = chunk & (more - 1);
            if (shift >= Long.SIZE || digits << shift >>> shift != digits) {
                throw error(position() - width, "expected " + what + " of at most 64 bits");
            }
            value |= digits << shift;
        }
        return value;
    }

    /** Reads operands of one encoding into an array. Most of a module goes through here, so it seldom calls anything. */
    void operands(DecodingPlan.Field field, long[] operands, int from, int to) {
        int width = field.width();
        long plainBelow = field.plainBelow();
        for (int i = from; i < to; i++) {
            if (available < width) {
                refill(width, OPERAND);
            }
            long chunk = window & ((1L << width) - 1);
            window >>>= width;
            available -= width;
            if (chunk < plainBelow) {
                operands[i] = chunk + field.literal();
            } else {
                operands[i] =
                        plainBelow == 0 ? Layout.CHAR6_ALPHABET.charAt((int) chunk) : restOfVbr(chunk, width, OPERAND);
            }
        }
    }

    /** Reads a number that must fit an {@code int}. */
    int smallVbr(int width, String what) {
        long at = position();
        return small(vbr(width, what), at, what);
    }

    int small(long value, long at, String what) {
        if (value < 0 || value > Integer.MAX_VALUE) {
            throw error(at, "expected " + what + " below 2^31, found " + Long.toUnsignedString(value));
        }
        return (int) value;
    }

    /** Reads a number of items, and refuses one that the bits before {@code limit} cannot hold. */
    int count(int width, int bitsPerItem, long limit, String what) {
        long at = position();
        int count = small(vbr(width, what), at, what);
        if ((long) count * bitsPerItem > limit - position()) {
            throw error(at, "expected " + what + " that fits in the rest of the block, found " + count);
        }
        return count;
    }

    /** From now on, adds to a queue the position of all padding that is read. */
    void notePaddingIn(Queue<Long> positions) {
        padding = positions;
    }

    void alignToWord() {
        if (padding != null) {
            padding.add(position());
        }
        fixed((int) (((long) start * Byte.SIZE - position()) & (Layout.WORD - 1)), "padding");
    }

    /** Reads whole bytes, from a position that is a whole byte. */
    byte[] bytes(int count) {
        int from = (int) (position() / Byte.SIZE);
        if (count > end - from) {
            throw cut("a blob of " + count + " bytes");
        }
        seek((long) (from + count) * Byte.SIZE);
        return Arrays.copyOfRange(bytes, from, from + count);
    }

    InputException error(long position, String message) {
        return InputException.atByte(source, position / Byte.SIZE, message);
    }

    private void refill(int width, String what) {
        long bits = window;
        int count = available;
        int at = next;
        for (; count <= Long.SIZE - Byte.SIZE && at < end; count += Byte.SIZE) {
            bits |= (bytes[at++] & 0xFFL) << count;
        }
        window = bits;
        available = count;
        next = at;
        if (available < width) {
            throw cut(what);
        }
    }

    private InputException cut(String what) {
        return error(position(), "expected " + what + ", but the file ends");
    }
}
