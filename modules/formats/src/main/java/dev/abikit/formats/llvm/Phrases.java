package dev.abikit.formats.llvm;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what short runs of text such as {@code ptr noundef nonnull} meant, so that each is parsed once. A phrase is
 * a type with its attributes. It is recognised only before what cannot continue one: a comma, a closing parenthesis, or
 * a blank and then a name or a number.
 */
final class Phrases<V> {
    private static final int LONGEST = 160;

    /** A power of two. A phrase takes the slot of any other with its hash. */
    private static final int SLOTS = 1 << 11;

    private final byte[] bytes;
    private final int end;
    private final Cursor in;
    private final int[] starts = new int[SLOTS];
    private final int[] lengths = new int[SLOTS];
    private final @Nullable Object[] meanings = new Object[SLOTS];

    Phrases(Cursor in) {
        this.in = in;
        this.bytes = in.bytes();
        this.end = in.end();
    }

    /** Reads the phrase at an offset and returns its meaning, if it is a known one. */
    @SuppressWarnings("unchecked") // Only remember fills the array.
    @Nullable
    V read(int start) {
        byte[] text = bytes;
        int limit = Math.min(end - 1, start + LONGEST);
        int hash = 0;
        for (int i = start; i < limit && text[i] != '\n'; i++) {
            byte next = text[i];
            if (next == ',' || next == ')' || (next == ' ' && beginsValue(text[i + 1]))) {
                int slot = hash & (SLOTS - 1);
                if (lengths[slot] == i - start && i > start && repeats(starts[slot], start, i)) {
                    in.moveTo(i);
                    return (V) meanings[slot];
                }
            }
            hash = hash * 31 + next;
        }
        return null;
    }

    private static boolean beginsValue(byte first) {
        return first == '%' || first == '@' || first == '-' || (first >= '0' && first <= '9');
    }

    private boolean repeats(int earlier, int start, int stop) {
        return Arrays.equals(bytes, earlier, earlier + stop - start, bytes, start, stop);
    }

    /** Notes the meaning of what was just read from an offset on, and returns it. */
    V remember(int start, V meaning) {
        int hash = 0;
        for (int i = start; i < in.offset(); i++) {
            hash = hash * 31 + bytes[i];
        }
        int slot = hash & (SLOTS - 1);
        starts[slot] = start;
        lengths[slot] = in.offset() - start;
        meanings[slot] = meaning;
        return meaning;
    }
}
