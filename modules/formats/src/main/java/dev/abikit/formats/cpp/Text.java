package dev.abikit.formats.cpp;

import dev.abikit.formats.source.Source;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A file with its spliced lines joined and its trigraphs replaced, and what has been learnt about including it again. */
final class Text {
    /** Line breaks after the end, which spare the lexer a test of bounds at each byte. */
    private static final int PADDING = 4;

    /** A group of fewer bytes is passed over as quickly as it is looked up. */
    private static final int LONG_GROUP = 200;

    private static final byte END_OF_DOS_FILE = 0x1A;
    private static final String TRIGRAPHS = "=(/)'<!>-";
    private static final String MEANINGS = "#[\\]^{|}~";

    final Source source;
    final byte[] bytes;
    final int start;
    final int end;

    /** Where each long group that some reading has passed over ends, by its start. */
    final Map<Integer, Integer> groupEnds;

    /** The macro whose definition makes the whole file vanish. */
    @Nullable
    Name guard;

    boolean once;
    boolean included;
    /** The offsets from which more bytes of the source are left out, and how many in all. */
    private int[] cuts = {0};

    private int[] removed = {0};
    private int cutCount = 1;

    Text(Source source, boolean trigraphs) {
        byte[] original = source.bytes();
        this.source = source;
        this.start = source.textStart();
        this.groupEnds = new ConcurrentHashMap<>();
        this.bytes = Arrays.copyOf(original, original.length + PADDING);
        this.end = join(original, trigraphs);
        blankFiller();
        Arrays.fill(bytes, end, end + PADDING, (byte) '\n');
    }

    /** Shares the bytes of another text, but not what has been learnt about including it. */
    Text(Text other) {
        this.source = other.source;
        this.start = other.start;
        this.bytes = other.bytes;
        this.end = other.end;
        this.groupEnds = other.groupEnds;
        this.cuts = other.cuts;
        this.removed = other.removed;
        this.cutCount = other.cutCount;
    }

    void noteGroup(int from, int to) {
        if (to - from >= LONG_GROUP) {
            groupEnds.put(from, to);
        }
    }

    /** The offset in the source of a byte of this text. */
    int sourceOffset(int offset) {
        int found = Arrays.binarySearch(cuts, 0, cutCount, offset);
        return offset + removed[found >= 0 ? found : -found - 2];
    }

    /** Some tools fill a file's last block with NUL bytes, or end it with DOS's Ctrl-Z. */
    private void blankFiller() {
        for (int i = end - 1;
                i > start && (bytes[i] == 0 || bytes[i] == END_OF_DOS_FILE || Character.isWhitespace(bytes[i]));
                i--) {
            bytes[i] = Character.isWhitespace(bytes[i]) ? bytes[i] : (byte) ' ';
        }
    }

    private int join(byte[] original, boolean trigraphs) {
        int length = 0;
        int kept = 0;
        for (int at = find(original, 0, trigraphs); at < original.length; at = find(original, at, trigraphs)) {
            int meaning = original[at] == '?' ? trigraphAt(original, at) : '\\';
            int after = original[at] == '?' ? at + 3 : at + 1;
            int resume = meaning == '\\' ? pastLineBreak(original, after) : after;
            if (meaning == 0 || resume == at + 1) {
                at++;
                continue;
            }
            System.arraycopy(original, kept, bytes, length, at - kept);
            length += at - kept;
            if (resume == after) {
                bytes[length++] = (byte) meaning;
            }
            noteCut(length, resume - length);
            kept = resume;
            at = resume;
        }
        System.arraycopy(original, kept, bytes, length, original.length - kept);
        return length + original.length - kept;
    }

    private static int find(byte[] original, int from, boolean trigraphs) {
        for (int at = from; at < original.length; at++) {
            byte c = original[at];
            if (c == '\\' || (c == '?' && trigraphs)) {
                return at;
            }
        }
        return original.length;
    }

    private static int trigraphAt(byte[] original, int at) {
        int index = at + 2 < original.length && original[at + 1] == '?' ? TRIGRAPHS.indexOf(original[at + 2]) : -1;
        return index < 0 ? 0 : MEANINGS.charAt(index);
    }

    /** Like the compilers, this allows blanks before the break. If none follows, the offset stays. */
    private static int pastLineBreak(byte[] original, int from) {
        int blank = from;
        while (blank < original.length && (original[blank] == ' ' || original[blank] == '\t')) {
            blank++;
        }
        int at = blank < original.length && original[blank] == '\r' ? blank + 1 : blank;
        at = at < original.length && original[at] == '\n' ? at + 1 : at;
        return at == blank ? from : at;
    }

    private void noteCut(int offset, int total) {
        if (cuts[cutCount - 1] == offset) {
            cutCount--;
        } else if (cutCount == cuts.length) {
            cuts = Arrays.copyOf(cuts, 2 * cutCount);
            removed = Arrays.copyOf(removed, 2 * cutCount);
        }
        cuts[cutCount] = offset;
        removed[cutCount++] = total;
    }
}
