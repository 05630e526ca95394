package dev.abikit.cli.diagram;

import dev.abikit.cli.shell.Text;
import dev.abikit.core.type.DataLayout;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** Renders the diagrams of one function at one scale. */
public final class Drawing {
    private static final int NARROWEST = 32;
    private static final int WIDEST = 80;

    /** What a cell needs besides its label: a wall, and a space on each side. */
    private static final int CELL_OVERHEAD = 3;

    private final StringBuilder text = new StringBuilder();
    private final String indent;
    private final int margin;
    private final int width;

    private Drawing(String indent, List<Box> boxes) {
        int longestName = "arguments".length();
        int needed = NARROWEST;
        for (Box box : boxes) {
            longestName = Math.max(longestName, box.name().length());
            for (Box.Cell cell : box.cells()) {
                int label = cell.content().shaded() ? 0 : cell.content().label().length();
                needed = Math.max(needed, (label + CELL_OVERHEAD) * box.size() / (cell.end() - cell.start()));
            }
        }
        this.indent = indent;
        this.margin = longestName + 1;
        this.width = (int) Math.min(WIDEST, DataLayout.alignUp(needed, Byte.SIZE));
    }

    /** The boxes of the arguments, then those of the result. Every line starts with the indent. */
    public static String of(Diagram arguments, Diagram result, String indent) {
        List<Box> stack = arguments.stackBoxes();
        List<Box> all = new ArrayList<>(arguments.registerBoxes());
        all.addAll(stack);
        all.addAll(result.registerBoxes());
        Drawing drawing = new Drawing(indent, all);
        drawing.drawRegisters("arguments", arguments);
        drawing.draw(
                arguments.registerBoxes().isEmpty() ? "arguments" : "",
                "+0",
                "+" + (arguments.word() - 1),
                stack,
                arguments.word());
        drawing.drawRegisters("result", result);
        return all.isEmpty() ? indent + "nothing travels\n" : drawing.text.toString();
    }

    /** Rows of one size, between the labels of their two ends. A row keeps its note only if a label is cut short. */
    static String ofMemory(List<Box> rows, String left, String right, String indent) {
        Drawing drawing = new Drawing(indent, rows);
        for (Box row : rows) {
            if (row.cells().stream().allMatch(cell -> drawing.showsLabel(row, cell))) {
                row.setNote("");
            }
        }
        drawing.draw("offset", left, right, rows, rows.get(0).size());
        return drawing.text.toString();
    }

    private boolean showsLabel(Box box, Box.Cell cell) {
        return cell.content().shaded() || cell.content().label().length() <= room(box, cell);
    }

    private int room(Box box, Box.Cell cell) {
        return column(box, cell.end()) - column(box, cell.start()) - 1;
    }

    private void drawRegisters(String title, Diagram diagram) {
        String top = "bit " + (diagram.word() * Byte.SIZE - 1);
        boolean big = diagram.isBigEndian();
        draw(title, big ? top : "bit 0", big ? "bit 0" : top, diagram.registerBoxes(), diagram.word());
    }

    private void draw(String title, String left, String right, List<Box> boxes, int word) {
        if (boxes.isEmpty()) {
            return;
        }
        line(StringUtils.rightPad(title, margin) + " " + left + StringUtils.leftPad(right, width - 1 - left.length()));
        BitSet above = new BitSet();
        for (Box box : boxes) {
            BitSet walls = walls(box);
            line(" ".repeat(margin) + (above.isEmpty() ? rule('┌', above, walls, '┐') : rule('├', above, walls, '┤')));
            String size = box.size() == word ? "" : "  " + box.size() * Byte.SIZE + " bits";
            String note = box.note().isEmpty() ? "" : (size.isEmpty() ? "  " : ", ") + box.note();
            line(StringUtils.leftPad(box.name() + " ", margin) + contents(box) + size + note);
            above = walls;
        }
        line(" ".repeat(margin) + rule('└', above, new BitSet(), '┘'));
    }

    private BitSet walls(Box box) {
        BitSet walls = new BitSet();
        for (Box.Cell cell : box.cells()) {
            walls.set(column(box, cell.start()));
        }
        return walls;
    }

    private int column(Box box, int position) {
        return position * width / box.size();
    }

    private String rule(char first, BitSet above, BitSet below, char last) {
        StringBuilder rule = new StringBuilder().append(first);
        for (int column = 1; column < width; column++) {
            rule.append("─┬┴┼".charAt((above.get(column) ? 2 : 0) + (below.get(column) ? 1 : 0)));
        }
        return rule.append(last).toString();
    }

    private String contents(Box box) {
        StringBuilder contents = new StringBuilder();
        for (Box.Cell cell : box.cells()) {
            int room = room(box, cell);
            if (room >= 0) {
                contents.append('│').append(fit(cell.content(), room));
            }
        }
        return contents.append('│').toString();
    }

    /** A label that is too long keeps its end, which tells one field from the next. */
    private static String fit(Content content, int room) {
        String label = content.label();
        if (content.shaded()) {
            return StringUtils.center(label.length() + 2 < room ? " " + label + " " : "", room, '░');
        }
        return label.length() <= room
                ? StringUtils.center(label, room)
                : StringUtils.left("…" + StringUtils.right(label, room - 1), room);
    }

    private void line(String line) {
        text.append(indent).append(Text.visible(line)).append('\n');
    }
}
