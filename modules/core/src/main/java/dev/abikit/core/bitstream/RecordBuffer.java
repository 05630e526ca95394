package dev.abikit.core.bitstream;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decodes one record after another into the same storage. */
final class RecordBuffer {
    /** Literal fields take no bits, so only a budget keeps the work in proportion to the file. */
    private static final int MOST_FIELDS_PER_BIT = 4;

    /** A longer array, such as a table embedded in a program, takes memory only if someone asks for its elements. */
    private static final int LONGEST_EAGER_ARRAY = 1 << 12;

    private static final Encoding.Scalar PLAIN_OPERAND = new Encoding.Vbr(Layout.RECORD_VBR);

    private final BitInput in;
    private long fieldBudget;

    private int code;
    private int size;
    private byte @Nullable [] blob;

    /** The first {@link #decoded} operands. The others are an array that starts at {@link #arrayStart}. */
    private long[] operands = new long[64];

    private int decoded;
    private long arrayStart;
    private Encoding.Scalar arrayElement = PLAIN_OPERAND;

    RecordBuffer(BitInput in) {
        this.in = in;
        this.fieldBudget = MOST_FIELDS_PER_BIT * in.remaining();
    }

    int code() {
        return code;
    }

    int size() {
        return size;
    }

    long operand(int index) {
        if (index >= decoded) {
            decodeSkippedArray();
        }
        return operands[index];
    }

    BitRecord copy() {
        decodeSkippedArray();
        return new BitRecord(code, Arrays.copyOf(operands, size), blob);
    }

    void readPlain(long blockEnd) {
        start(PLAIN_OPERAND);
        readArray(PLAIN_OPERAND, blockEnd);
    }

    void readAbbreviated(List<Encoding> fields, long blockEnd) {
        int count = fields.size();
        fieldBudget -= count;
        if (fieldBudget < 0) {
            throw in.error(in.position(), "expected at most " + MOST_FIELDS_PER_BIT + " fields per bit of the file");
        }
        start((Encoding.Scalar) fields.get(0));
        reserve(count);
        for (int i = 1; i < count; i++) {
            Encoding field = fields.get(i);
            if (field instanceof Encoding.Scalar scalar) {
                operands[decoded++] = read(scalar);
                size = decoded;
            } else if (field instanceof Encoding.Array array) {
                readArray(array.element(), blockEnd);
            } else {
                int length = in.count(Layout.RECORD_VBR, Byte.SIZE, blockEnd, "a blob's length");
                in.alignToWord();
                blob = in.bytes(length);
                in.alignToWord();
            }
        }
    }

    private void start(Encoding.Scalar codeField) {
        long at = in.position();
        code = in.small(read(codeField), at, "a record's code");
        size = 0;
        decoded = 0;
        blob = null;
    }

    private void readArray(Encoding.Scalar element, long blockEnd) {
        int count = in.count(Layout.RECORD_VBR, leastBits(element), blockEnd, "a number of operands");
        size = in.small((long) decoded + count, in.position(), "a number of operands");
        arrayElement = element;
        if (count <= LONGEST_EAGER_ARRAY) {
            decodeArray();
            return;
        }
        arrayStart = in.position();
        for (int i = 0; i < count; i++) {
            read(element);
        }
    }

    private void decodeSkippedArray() {
        if (decoded < size) {
            long resume = in.position();
            in.seek(arrayStart);
            decodeArray();
            in.seek(resume);
        }
    }

    private void decodeArray() {
        reserve(size);
        while (decoded < size) {
            operands[decoded++] = read(arrayElement);
        }
    }

    private long read(Encoding.Scalar field) {
        if (field instanceof Encoding.Vbr vbr) {
            return in.vbr(vbr.width(), "an operand");
        } else if (field instanceof Encoding.Fixed fixed) {
            return in.fixed(fixed.width(), "an operand");
        } else if (field instanceof Encoding.Literal literal) {
            return literal.value();
        }
        return Layout.CHAR6_ALPHABET.charAt((int) in.fixed(Layout.CHAR6_WIDTH, "a character"));
    }

    private static int leastBits(Encoding.Scalar element) {
        if (element instanceof Encoding.Fixed fixed) {
            return fixed.width();
        }
        return element instanceof Encoding.Vbr vbr ? vbr.width() : Layout.CHAR6_WIDTH;
    }

    private void reserve(int count) {
        if (count > operands.length) {
            operands = Arrays.copyOf(operands, count);
        }
    }
}
