package dev.abikit.cli.shell;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Rows of text in aligned columns. */
public final class Table {
    private static final int GAP = 2;
    /** A longer cell pushes the rest of its own row aside instead of widening every row. */
    private static final int WIDEST_COLUMN = 40;

    /** What follows a cell, by how much shorter it is than its column. */
    private static final String[] GAPS = new String[WIDEST_COLUMN + 1];

    static {
        for (int missing = 0; missing < GAPS.length; missing++) {
            GAPS[missing] = " ".repeat(GAP + missing);
        }
    }

    private final String indent;
    private final List<String[]> rows = new ArrayList<>();

    /** An empty table whose every line starts with the indent. */
    public Table(String indent) {
        this.indent = indent;
    }

    /** Adds a row. Its last cell widens no column, so a row of one cell serves as a note. */
    public Table row(String... cells) {
        rows.add(cells);
        return this;
    }

    @Override
    public String toString() {
        int[] widths = new int[0];
        for (String[] row : rows) {
            widths = row.length > widths.length ? Arrays.copyOf(widths, row.length) : widths;
            for (int i = 0; i < row.length - 1; i++) {
                widths[i] = Math.max(widths[i], row[i].length() > WIDEST_COLUMN ? 0 : row[i].length());
            }
        }
        StringBuilder text = new StringBuilder(rows.size() * WIDEST_COLUMN);
        for (String[] row : rows) {
            int last = row.length - 1;
            while (last >= 0 && row[last].isEmpty()) {
                last--;
            }
            for (int i = 0; i <= last; i++) {
                text.append(i == 0 ? indent : GAPS[Math.max(0, widths[i - 1] - row[i - 1].length())])
                        .append(Text.visible(row[i]));
            }
            text.append('\n');
        }
        return text.toString();
    }
}
