package dev.abikit.formats.golden;

import dev.abikit.core.diag.InputException;
import dev.abikit.formats.source.Source;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** A stored table in any of the golden formats, cut into blocks. Comments and the amount of blank space do not count. */
public record GoldenTable(List<Block> blocks) {
    /**
     * The answer for one function or call.
     *
     * @param title its first line, such as {@code function @f} or {@code call *}
     * @param lines the others, with one space between words
     */
    public record Block(String title, List<String> lines) {
        /** Copies the list. */
        public Block {
            lines = List.copyOf(lines);
        }

        /** Whether this is a call in the body of the last function before it. */
        public boolean isCall() {
            return title.startsWith("call ");
        }
    }

    /** Copies the list. */
    public GoldenTable {
        blocks = List.copyOf(blocks);
    }

    /** Reads a table, or throws {@link InputException} with the place of the fault. */
    public static GoldenTable read(Source source) {
        byte[] bytes = source.bytes();
        List<Block> blocks = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        String title = "";
        for (int start = source.textStart(), end; start < bytes.length; start = end + 1) {
            end = start;
            while (end < bytes.length && bytes[end] != '\n' && bytes[end] != '\r') {
                end++;
            }
            String line = source.text(start, end).strip();
            if (line.isEmpty() || line.startsWith("#")) {
                continue;
            }
            String[] words = StringUtils.split(line, " \t", 2);
            if (words[0].equals("function") || (words[0].equals("call") && !title.isEmpty())) {
                if (words.length == 1) {
                    throw source.errorAt(end, "expected a name");
                }
                finish(title, lines, blocks);
                title = words[0] + " " + words[1];
            } else if (title.isEmpty()) {
                throw source.errorAt(start, "expected 'function' and a name, which begin a golden table");
            } else {
                lines.add(StringUtils.normalizeSpace(line));
            }
        }
        finish(title, lines, blocks);
        return new GoldenTable(blocks);
    }

    private static void finish(String title, List<String> lines, List<Block> blocks) {
        if (!title.isEmpty()) {
            blocks.add(new Block(title, lines));
            lines.clear();
        }
    }
}
