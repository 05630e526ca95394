package dev.abikit.formats.mir;

import dev.abikit.core.diag.InputException;
import dev.abikit.formats.source.Source;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;

/**
 * One YAML document of a MIR file: the text between two of the markers {@code ---} and {@code ...}.
 *
 * @param start the offset at which its first line of content begins
 * @param end the offset of the next marker, or of the end of the file
 * @param line the number of the line at {@code start}
 * @param followsEndMarker whether an earlier document was closed with {@code ...}
 */
record Document(Source source, int start, int end, int line, boolean followsEndMarker) {
    private static final int MARKER_LENGTH = 3;
    private static final int NONE = -1;

    /** The documents of a file, without those that have only blanks and comments. */
    static List<Document> split(Source source) {
        byte[] bytes = source.bytes();
        requireLineFeeds(source);
        List<Document> documents = new ArrayList<>();
        boolean followsEndMarker = false;
        int start = NONE;
        int startLine = 0;
        for (int at = source.textStart(), line = 1; at < bytes.length; at = Cursor.endOfLine(bytes, at) + 1, line++) {
            if (isMarker(bytes, at)) {
                if (start != NONE) {
                    documents.add(new Document(source, start, at, startLine, followsEndMarker));
                }
                start = NONE;
                followsEndMarker |= bytes[at] == '.';
                at += MARKER_LENGTH;
            }
            if (start == NONE && contentOfLine(bytes, at) != NONE) {
                start = at;
                startLine = line;
            }
        }
        if (start != NONE) {
            documents.add(new Document(source, start, bytes.length, startLine, followsEndMarker));
        }
        return documents;
    }

    private static void requireLineFeeds(Source source) {
        byte[] bytes = source.bytes();
        if (Cursor.endOfLine(bytes, source.textStart()) == bytes.length && ArrayUtils.contains(bytes, (byte) '\r')) {
            throw InputException.inFile(source.name(), "lines end in a carriage return alone; save it with line feeds");
        }
    }

    private static boolean isMarker(byte[] bytes, int at) {
        byte mark = bytes[at];
        int after = at + MARKER_LENGTH;
        return (mark == '-' || mark == '.')
                && after <= bytes.length
                && bytes[at + 1] == mark
                && bytes[at + 2] == mark
                && (after == bytes.length || Cursor.isSpace(bytes[after]));
    }

    /** The offset of the first byte of a line that is not blank, or a negative number for an empty line or a comment. */
    static int contentOfLine(byte[] bytes, int lineStart) {
        for (int at = lineStart; at < bytes.length && bytes[at] != '\n' && bytes[at] != '#'; at++) {
            if (!Cursor.isSpace(bytes[at])) {
                return at;
            }
        }
        return NONE;
    }

    /** The offset of its first byte that is not blank. */
    int contentStart() {
        return contentOfLine(source.bytes(), start);
    }

    /** The end of its last line that is neither blank nor a comment. */
    int contentEnd() {
        byte[] bytes = source.bytes();
        int lineStart = end;
        do {
            lineStart = Math.max(start, ArrayUtils.lastIndexOf(bytes, (byte) '\n', lineStart - 2) + 1);
        } while (contentOfLine(bytes, lineStart) == NONE);
        return Cursor.endOfLine(bytes, lineStart);
    }

    /** Whether the document is one block of text, as the embedded IR is. */
    boolean isText() {
        return source.bytes()[contentStart()] == '|';
    }

    /** Whether the document runs to the end of the file, with no marker after it. */
    boolean isOpenEnded() {
        return end == source.bytes().length;
    }

    /** Whether the file stops in this document, although its writer has closed an earlier one. */
    boolean lacksEndMarker() {
        return followsEndMarker && isOpenEnded();
    }
}
