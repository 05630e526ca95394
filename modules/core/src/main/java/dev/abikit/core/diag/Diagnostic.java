package dev.abikit.core.diag;

import java.util.List;

/**
 * A message about a place in an input.
 *
 * @param source the file's name as the user gave it
 * @param position where in that file
 * @param message what is wrong there
 */
public record Diagnostic(String source, Position position, String message) {
    /** A place in a file. */
    public sealed interface Position {}

    /** The file as a whole. */
    public record WholeFile() implements Position {}

    /** An offset in a binary file. */
    public record ByteOffset(long offset) implements Position {}

    /**
     * A place in a text file, counted from 1.
     *
     * @param excerpt the line, or the part of a long line around the place
     * @param caret how many characters of the excerpt come before the place
     */
    public record LineAndColumn(int line, int column, String excerpt, int caret) implements Position {}

    /** The first line of the report: {@code file:line:column: message}. */
    public String summary() {
        if (position instanceof LineAndColumn at) {
            return source + ":" + at.line() + ":" + at.column() + ": " + message;
        }
        return source + (position instanceof ByteOffset at ? ": byte " + at.offset() : "") + ": " + message;
    }

    /** The summary and, for text, the excerpt with a caret below it. */
    public List<String> lines() {
        if (position instanceof LineAndColumn at) {
            return List.of(summary(), at.excerpt().replace('\t', ' '), " ".repeat(at.caret()) + "^");
        }
        return List.of(summary());
    }

    @Override
    public String toString() {
        return String.join("\n", lines());
    }
}
