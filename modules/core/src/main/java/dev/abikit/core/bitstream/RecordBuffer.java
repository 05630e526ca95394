package dev.abikit.core.bitstream;

import dev.abikit.core.bitstream.DecodingPlan.Field;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Decodes one record after another into the same storage. */
final class RecordBuffer {
    /** Literal fields take no bits, so only a budget keeps the work in proportion to the file. */
    private static final int MOST_FIELDS_PER_BIT = 4;

    /** A longer array, such as a table embedded in a program, takes memory only if someone asks for its elements. */
    private static final int LONGEST_EAGER_ARRAY = 1 << 12;

    private final BitInput in;
    private long fieldBudget;

    private int code;
    private int size;
    private byte @Nullable [] blob;

    /** The first {@link #decoded} operands. The others are an array that starts at {@link #arrayStart}. */
    private long[] operands = new long[64];

    private int decoded;
    private long arrayStart;
    private @Nullable Field arrayElement;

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

    long[] copyOperands(long[] array) {
        decodeSkippedArray();
        long[] copy = array.length < size ? new long[size] : array;
        System.arraycopy(operands, 0, copy, 0, size);
        return copy;
    }

    BitRecord copy() {
        decodeSkippedArray();
        return new BitRecord(code, Arrays.copyOf(operands, size), blob);
    }

    void read(DecodingPlan plan, long start, long blockEnd) {
        Field[] scalars = plan.scalars;
        fieldBudget -= scalars.length;
        if (fieldBudget < 0) {
            throw in.error(start, "expected at most " + MOST_FIELDS_PER_BIT + " fields per bit of the file");
        }
        in.operands(scalars[0], operands, 0, 1);
        code = in.small(operands[0], start, "a record's code");
        size = scalars.length - 1;
        decoded = size;
        blob = null;
        reserve(size);
        for (int i = 1; i < scalars.length; i++) {
            in.operands(scalars[i], operands, i - 1, i);
        }
        if (plan.arrayElement != null) {
            readArray(plan.arrayElement, blockEnd);
        } else if (plan.endsInBlob) {
            int length = in.count(Layout.RECORD_VBR, Byte.SIZE, blockEnd, "a blob's length");
            in.alignToWord();
            blob = in.bytes(length);
            in.alignToWord();
        }
    }

    private void readArray(Field element, long blockEnd) {
        int count = in.count(Layout.RECORD_VBR, element.width(), blockEnd, "a number of operands");
        size = in.small((long) decoded + count, in.position(), "a number of operands");
        arrayElement = element;
        if (count <= LONGEST_EAGER_ARRAY) {
            decodeArray(element);
            return;
        }
        arrayStart = in.position();
        long[] discarded = new long[LONGEST_EAGER_ARRAY];
        for (int left = count; left > 0; left -= discarded.length) {
            in.operands(element, discarded, 0, Math.min(left, discarded.length));
        }
    }

    private void decodeSkippedArray() {
        if (decoded < size && arrayElement != null) {
            long resume = in.position();
            in.seek(arrayStart);
            decodeArray(arrayElement);
            in.seek(resume);
        }
    }

    private void decodeArray(Field element) {
        reserve(size);
        in.operands(element, operands, decoded, size);
        decoded = size;
    }

    private void reserve(int count) {
        if (count > operands.length) {
            operands = Arrays.copyOf(operands, count);
        }
    }
}
