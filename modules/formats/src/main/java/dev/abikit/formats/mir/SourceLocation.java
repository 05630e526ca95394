package dev.abikit.formats.mir;

/** A place in the source code that an instruction was compiled from, as debug information gives it. */
public final class SourceLocation {
    private final String file;
    private final String directory;
    private final int line;
    private final int column;

    SourceLocation(String file, String directory, int line, int column) {
        this.file = file;
        this.directory = directory;
        this.line = line;
        this.column = column;
    }

    /** The file, as the compiler was told of it. */
    public String file() {
        return file;
    }

    /** The directory in which the compiler ran, and from which a relative {@link #file} counts. It may be empty. */
    public String directory() {
        return directory;
    }

    /** The line, counted from 1. */
    public int line() {
        return line;
    }

    /** The column in bytes, counted from 1, or 0 if it is not known. */
    public int column() {
        return column;
    }

    /** As a compiler writes it: {@code file:line:column}. */
    @Override
    public String toString() {
        return file + ":" + line + (column == 0 ? "" : ":" + column);
    }
}
