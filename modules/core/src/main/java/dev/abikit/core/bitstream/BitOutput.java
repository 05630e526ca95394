package dev.abikit.core.bitstream;

import java.util.Arrays;

/** Collects fields into bytes, lowest bit first. */
final class BitOutput {
    private byte[] bytes = new byte[256];
    private int length;

    /** The bits that do not yet make a whole byte. */
    private long pending;

    private int pendingBits;

    void fixed(long value, int width) {
        pending |= value << pendingBits;
        for (pendingBits += width; pendingBits >= Byte.SIZE; pendingBits -= Byte.SIZE) {
            if (length == bytes.length) {
                bytes = Arrays.copyOf(bytes, 2 * length);
            }
            bytes[length++] = (byte) pending;
            pending >>>= Byte.SIZE;
        }
    }

    void vbr(long value, int width) {
        long more = 1L << (width - 1);
        long rest = value;
        for (; Long.compareUnsigned(rest, more) >= 0; rest >>>= width - 1) {
            fixed((rest & (more - 1)) | more, width);
        }
        fixed(rest, width);
    }

    /** Copies the bits of a file between two positions. */
    void copy(byte[] file, long from, long to) {
        long at = from;
        while (at < to) {
            int skipped = (int) (at % Byte.SIZE);
            int whole = (int) ((to - at) / Byte.SIZE);
            if (skipped == 0 && pendingBits == 0 && whole > 0) {
                if (whole > bytes.length - length) {
                    bytes = Arrays.copyOf(bytes, Math.max(length + whole, 2 * length));
                }
                System.arraycopy(file, (int) (at / Byte.SIZE), bytes, length, whole);
                length += whole;
                at += (long) whole * Byte.SIZE;
            } else {
                int width = (int) Math.min(Byte.SIZE - skipped, to - at);
                fixed((file[(int) (at / Byte.SIZE)] >>> skipped) & ((1 << width) - 1), width);
                at += width;
            }
        }
    }

    long position() {
        return (long) length * Byte.SIZE + pendingBits;
    }

    void alignToWord() {
        fixed(0, -(length * Byte.SIZE + pendingBits) & (Layout.WORD - 1));
    }

    /** The number of whole 32-bit words written. */
    int words() {
        return length / Integer.BYTES;
    }

    void overwriteWord(int word, int value) {
        for (int i = 0; i < Integer.BYTES; i++) {
            bytes[word * Integer.BYTES + i] = (byte) (value >>> (i * Byte.SIZE));
        }
    }

    byte[] toByteArray() {
        return Arrays.copyOf(bytes, length);
    }
}
