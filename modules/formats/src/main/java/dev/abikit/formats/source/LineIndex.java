package dev.abikit.formats.source;

import org.jspecify.annotations.Nullable;

/** Turns offsets into lines and columns without reading the text from its start, since a file may have many errors. */
final class LineIndex {
    private static final int STRIDE = 1 << 6;

    private final byte[] bytes;
    private final int start;
    /** The line at the start of each stride. */
    private final int[] lines;
    /** And the column, which only messages need. */
    private int @Nullable [] columns;

    LineIndex(byte[] bytes, int start) {
        this.bytes = bytes;
        this.start = start;
        this.lines = new int[(bytes.length - start) / STRIDE + 1];
        lines[0] = 1;
        for (int stride = 1; stride < lines.length; stride++) {
            lines[stride] = lineAfter(stride - 1, start + stride * STRIDE);
        }
    }

    /** From 1. */
    int lineOf(int offset) {
        return lineAfter(Math.max(offset - start, 0) / STRIDE, offset);
    }

    /** From 1. A column is a character, however many bytes it has. */
    synchronized int columnOf(int offset) {
        if (columns == null) {
            columns = new int[lines.length];
            columns[0] = 1;
            for (int stride = 1; stride < columns.length; stride++) {
                columns[stride] = columnAfter(columns, stride - 1, start + stride * STRIDE);
            }
        }
        return columnAfter(columns, (offset - start) / STRIDE, offset);
    }

    private int lineAfter(int stride, int end) {
        byte[] text = bytes;
        int line = lines[stride];
        for (int i = start + stride * STRIDE; i < end; i++) {
            line += text[i] == '\n' ? 1 : 0;
        }
        return line;
    }

    private int columnAfter(int[] known, int stride, int end) {
        int column = known[stride];
        for (int i = start + stride * STRIDE; i < end; i++) {
            column = bytes[i] == '\n' ? 1 : (bytes[i] & 0xC0) == 0x80 ? column : column + 1;
        }
        return column;
    }
}
