package dev.abikit.cli.shell;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** Rows of text in aligned columns. */
public final class Table {
    private static final int GAP = 2;
    /** A longer cell pushes the rest of its own row aside instead of widening every row. */
    private static final int WIDEST_COLUMN = 40;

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
        StringBuilder text = new StringBuilder();
        for (String[] row : rows) {
            StringBuilder line = new StringBuilder(indent);
            for (int i = 0; i < row.length; i++) {
                line.append(StringUtils.rightPad(row[i], widths[i])).append(" ".repeat(GAP));
            }
            text.append(Text.visible(line.toString().stripTrailing())).append('\n');
        }
        return text.toString();
    }
}
