package dev.abikit.cli.shell;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Rows of text in aligned columns. */
public final class Table {
    private static final int GAP = 2;
    private static final int USUAL_COLUMNS = 4;
    /** A longer cell pushes the rest of its own row aside instead of widening every row. */
    private static final int WIDEST_COLUMN = 40;

    private final String indent;
    private final List<String[]> rows = new ArrayList<>();
    private int[] widths = new int[USUAL_COLUMNS];
    private int cellCharacters;

    /** An empty table whose every line starts with the indent. */
    public Table(String indent) {
        this.indent = indent;
    }

    /** Adds a row. Its last cell widens no column, so a row of one cell serves as a note. */
    public Table row(String... cells) {
        rows.add(cells);
        widths = cells.length > widths.length ? Arrays.copyOf(widths, cells.length) : widths;
        for (int i = 0; i < cells.length; i++) {
            int length = cells[i].length();
            cellCharacters += length;
            if (length > widths[i] && length <= WIDEST_COLUMN && i < cells.length - 1) {
                widths[i] = length;
            }
        }
        return this;
    }

    @Override
    public String toString() {
        int mostBlanks = indent.length() + 1;
        for (int width : widths) {
            mostBlanks += width + GAP;
        }
        char[] text = new char[cellCharacters + rows.size() * mostBlanks];
        int end = 0;
        for (int index = 0; index < rows.size(); index++) {
            end = write(rows.get(index), text, end);
        }
        return new String(text, 0, end);
    }

    /** Writes a line, which ends at its last cell that is not empty, and returns where the next begins. */
    private int write(String[] row, char[] text, int start) {
        indent.getChars(0, indent.length(), text, start);
        int column = start + indent.length();
        int written = column;
        int end = start;
        for (int i = 0; i < row.length; i++) {
            int length = row[i].length();
            if (length > 0) {
                while (written < column) {
                    text[written++] = ' ';
                }
                row[i].getChars(0, length, text, column);
                written += length;
                end = written;
            }
            column += Math.max(length, widths[i]) + GAP;
        }
        Text.makeVisible(text, start, end);
        text[end] = '\n';
        return end + 1;
    }
}
