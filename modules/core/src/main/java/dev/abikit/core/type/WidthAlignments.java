package dev.abikit.core.type;

import java.util.Arrays;

/** The alignments that a layout states for one kind of type, by width. Every argument asks, so nothing here is boxed. */
final class WidthAlignments {
    /** Ascending. */
    private long[] widths = {};

    private int[] alignments = {};

    /** States an alignment, in place of any earlier one for the width. */
    void put(long width, int alignment) {
        int position = firstFrom(width);
        if (position == widths.length || widths[position] != width) {
            int after = widths.length - position;
            widths = Arrays.copyOf(widths, widths.length + 1);
            alignments = Arrays.copyOf(alignments, widths.length);
            System.arraycopy(widths, position, widths, position + 1, after);
            System.arraycopy(alignments, position, alignments, position + 1, after);
        }
        widths[position] = width;
        alignments[position] = alignment;
    }

    /** The alignment of just this width, or another if it is not listed. */
    int exactly(long width, int otherwise) {
        int position = firstFrom(width);
        return position < widths.length && widths[position] == width ? alignments[position] : otherwise;
    }

    /** An unlisted width takes after the next wider one, or else the widest. */
    int nearest(long width) {
        return alignments[Math.min(firstFrom(width), widths.length - 1)];
    }

    private int firstFrom(long width) {
        int position = 0;
        while (position < widths.length && widths[position] < width) {
            position++;
        }
        return position;
    }
}
