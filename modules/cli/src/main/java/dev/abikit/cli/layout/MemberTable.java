package dev.abikit.cli.layout;

import dev.abikit.cli.shell.Table;
import dev.abikit.core.ctype.AliasType;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.Field;
import dev.abikit.core.ctype.QualifiedType;
import dev.abikit.core.ctype.RecordType;
import java.nio.ByteOrder;
import java.util.StringJoiner;

/** The members of one record as rows, nested as they are declared, with a row for each gap. */
final class MemberTable {
    /** Past either of these, records are no longer opened: a few lines of C can nest to any size. */
    private static final int MOST_OPENED_ROWS = 10_000;

    private static final int MOST_OPENED_LEVELS = 32;

    /**
     * What the reader asked to see.
     *
     * @param expand whether to open members whose type has a name too, and so a table of its own
     * @param cacheLine the size of the lines to mark, or 0
     */
    record Style(boolean expand, int cacheLine) {}

    private final Table table = new Table("  ").row("offset", "size", "member");
    private final ByteOrder order;
    private final Style style;
    private int rows;

    private MemberTable(ByteOrder order, Style style) {
        this.order = order;
        this.style = style;
    }

    static String of(RecordType record, ByteOrder order, Style style) {
        MemberTable members = new MemberTable(order, style);
        members.add(record, 0, 0);
        return members.table.toString();
    }

    private void add(RecordType record, long base, int level) {
        long end = 0;
        for (Field field : record.fields()) {
            if (field.isBitField() && field.name().isEmpty()) {
                continue;
            }
            gap(base + end, field.bitOffset() - end, level, "(hole)");
            member(field, base + field.bitOffset(), level);
            end = Math.max(end, field.bitOffset() + field.bitSize());
        }
        gap(base + end, record.size() * Byte.SIZE - end, level, "(padding)");
    }

    private void gap(long start, long bits, int level, String label) {
        if (bits > 0) {
            String size = bits % Byte.SIZE == 0 ? Long.toString(bits / Byte.SIZE) : Amounts.count(bits, "bit");
            row(Amounts.position(start, false), size, level, label, "");
        }
    }

    private void member(Field field, long start, int level) {
        CType type = field.type();
        RecordType inner = type.canonical() instanceof RecordType record && !AliasType.isAtomic(type) ? record : null;
        boolean opened = inner != null
                && (style.expand || field.name().isEmpty() || hasNoName(type))
                && rows < MOST_OPENED_ROWS
                && level < MOST_OPENED_LEVELS;
        StringJoiner notes = new StringJoiner(", ");
        if (field.isBitField()) {
            notes.add(Amounts.maskWords(field, order));
        } else if (start / Byte.SIZE % type.alignment() != 0) {
            notes.add("misaligned");
        } else if (field.alignment() > type.alignment()) {
            notes.add("aligned to " + field.alignment());
        }
        long padding = inner == null || opened ? 0 : inner.size() - (inner.usedBits() + Byte.SIZE - 1) / Byte.SIZE;
        if (padding > 0) {
            notes.add("ends in " + Amounts.count(padding, "byte") + " of padding");
        }
        if (!opened) {
            noteCacheLines(start / Byte.SIZE, (start + field.bitSize() - 1) / Byte.SIZE, start % Byte.SIZE == 0, notes);
        }
        row(
                Amounts.position(start, field.isBitField()),
                field.isBitField() ? Amounts.count(field.bitSize(), "bit") : Long.toString(type.size()),
                level,
                type.declare(field.name()),
                notes.toString());
        if (inner != null && opened) {
            add(inner, start, level + 1);
        }
    }

    private static boolean hasNoName(CType type) {
        return type instanceof QualifiedType qualified
                ? hasNoName(qualified.type())
                : type instanceof RecordType record && record.tag().isEmpty();
    }

    private void noteCacheLines(long first, long last, boolean startsByte, StringJoiner notes) {
        if (style.cacheLine == 0 || last < first) {
            return;
        }
        long from = first / style.cacheLine;
        long to = last / style.cacheLine;
        if (from != to) {
            notes.add("cache lines " + from + ".." + to);
        } else if (first > 0 && first % style.cacheLine == 0 && startsByte) {
            notes.add("starts cache line " + from);
        }
    }

    private void row(String offset, String size, int level, String label, String notes) {
        rows++;
        table.row(offset, size, "  ".repeat(level) + label, notes);
    }
}
