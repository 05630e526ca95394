package dev.abikit.cli.diagram;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One register or stack slot, with its bytes in the order in which a store would leave them. */
final class Box {
    /** Neighbouring bytes with the same content. */
    record Cell(int start, int end, Content content) {}

    private final String name;
    private final Content[] bytes;
    private String note = "";

    Box(String name, int size) {
        this.name = name;
        this.bytes = new Content[size];
        Arrays.fill(bytes, Content.UNUSED);
    }

    String name() {
        return name;
    }

    int size() {
        return bytes.length;
    }

    String note() {
        return note;
    }

    void setNote(String newNote) {
        note = newNote;
    }

    /** Adds content from {@code start} up to {@code end}, as far as the box goes. */
    void fill(long start, long end, Content content) {
        for (int at = (int) Math.max(0, start); at < Math.min(end, bytes.length); at++) {
            bytes[at] = bytes[at].plus(content);
        }
    }

    List<Cell> cells() {
        List<Cell> cells = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= bytes.length; end++) {
            if (end == bytes.length || !bytes[end].equals(bytes[start])) {
                cells.add(new Cell(start, end, bytes[start]));
                start = end;
            }
        }
        return cells;
    }
}
