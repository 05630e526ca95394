package dev.abikit.core.bitcode;

import dev.abikit.core.bitstream.BitRecord;
import dev.abikit.core.diag.InputException;
import dev.abikit.core.type.Name;

/** Takes the operands of one record in order. Each {@code what} names an operand for the message if it is wrong. */
final class Fields {
    private final String source;
    private final long offset;
    private final BitRecord record;
    private int next;

    Fields(String source, long offset, BitRecord record) {
        this.source = source;
        this.offset = offset;
        this.record = record;
    }

    int code() {
        return record.code();
    }

    int size() {
        return record.size();
    }

    int position() {
        return next;
    }

    int remaining() {
        return record.size() - next;
    }

    /** These operands again, from a position. */
    Fields from(int position) {
        Fields again = new Fields(source, offset, record);
        again.next = position;
        return again;
    }

    long take(String what) {
        skip(1, what);
        return record.operand(next - 1);
    }

    /** Takes a number below a bound. */
    int takeBelow(long bound, String what) {
        long value = take(what);
        if (value < 0 || value >= bound) {
            throw error("expected " + what + " below " + bound + ", found " + Long.toUnsignedString(value));
        }
        return (int) value;
    }

    /** Takes a number that fits an {@code int}. */
    int takeInt(String what) {
        return takeBelow(1L << 31, what);
    }

    /** Takes a number whose sign is in its lowest bit. Minus zero stands for the least {@code long}. */
    long takeSigned(String what) {
        long field = take(what);
        if ((field & 1) == 0) {
            return field >>> 1;
        }
        return field == 1 ? Long.MIN_VALUE : -(field >>> 1);
    }

    void skip(long count, String what) {
        if (count < 0 || count > remaining()) {
            throw error("expected " + what + ", but the record ends");
        }
        next += (int) count;
    }

    /** Takes all the rest as the bytes of a name. */
    Name takeName() {
        return takeName(remaining());
    }

    /** Takes the bytes of a name, and the zero that ends it. */
    Name takeTerminatedName(String what) {
        int end = next;
        while (end < record.size() && record.operand(end) != 0) {
            end++;
        }
        Name name = takeName(end - next);
        skip(1, "the zero that ends " + what);
        return name;
    }

    private Name takeName(int length) {
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) {
            // In an attribute, LLVM sign-extends a byte above 127.
            bytes[i] = (byte) take("a character");
        }
        return Name.of(bytes, 0, length);
    }

    InputException error(String message) {
        return InputException.atByte(source, offset, message);
    }
}
