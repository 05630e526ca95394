package dev.abikit.core.bitcode;

import dev.abikit.core.bitstream.BitstreamReader;
import dev.abikit.core.diag.InputException;
import dev.abikit.core.type.Name;
import java.util.Arrays;

/** Takes the operands of one record in order. Each {@code what} names an operand for the message if it is wrong. */
final class Fields {
    private static final long[] NO_OPERANDS = {};

    private final String source;
    private long entry;
    private int code;
    private long[] operands;
    private int size;
    private int next;

    Fields(String source) {
        this.source = source;
        this.operands = NO_OPERANDS;
    }

    /** Makes these the operands of the record that a stream stands on. */
    Fields load(BitstreamReader stream) {
        entry = stream.entryPosition();
        code = stream.code();
        size = stream.size();
        operands = stream.operands(operands);
        next = 0;
        return this;
    }

    /** The position of the record in its file, in bits. */
    long entry() {
        return entry;
    }

    int code() {
        return code;
    }

    int size() {
        return size;
    }

    int position() {
        return next;
    }

    int remaining() {
        return size - next;
    }

    /** These operands again, from a position. */
    Fields from(int position) {
        Fields again = new Fields(source);
        again.entry = entry;
        again.code = code;
        again.operands = operands;
        again.size = size;
        again.next = position;
        return again;
    }

    long[] slice(int start, int end) {
        return Arrays.copyOfRange(operands, start, end);
    }

    long take(String what) {
        if (next >= size) {
            throw ends(what);
        }
        return operands[next++];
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
            throw ends(what);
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
        while (end < size && operands[end] != 0) {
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
            bytes[i] = (byte) operands[next++];
        }
        return Name.of(bytes, 0, length);
    }

    private InputException ends(String what) {
        return error("expected " + what + ", but the record ends");
    }

    InputException error(String message) {
        return InputException.atByte(source, entry / Byte.SIZE, message);
    }
}
