package dev.abikit.dwarf.entry;

import dev.abikit.core.guard.Limit;
import dev.abikit.dwarf.elf.Cursor;
import dev.abikit.dwarf.entry.Abbreviations.Abbreviation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Where a unit's named things are, and which of them encloses which. It holds offsets only, and so stays small. */
public final class Outline {
    private static final int NONE = -1;

    /** Blocks and inlined calls nest far more deeply than types do. */
    private static final long DEEPEST = 16 * Limit.NESTING.maximum();

    private final Unit unit;
    private int[] offsets = new int[8];
    private int[] parents = new int[8];
    private byte[] tags = new byte[8];
    private int count;
    private boolean hasTypes;

    Outline(Unit unit, Cursor in) {
        this.unit = unit;
        int[] enclosing = new int[16];
        enclosing[0] = NONE;
        int depth = 0;
        do {
            int offset = in.position();
            long code = in.uleb();
            if (code == 0) {
                depth--;
                continue;
            }
            Abbreviation abbreviation = unit.abbreviation(code, in);
            unit.skip(abbreviation, in);
            int parent = enclosing[depth];
            int own = isListed(abbreviation, parent) ? add(offset, parent, abbreviation.tag) : parent;
            hasTypes |= abbreviation.tag == Tag.FORMAL_PARAMETER || Tag.isRecord(abbreviation.tag);
            if (abbreviation.hasChildren) {
                if (++depth > DEEPEST) {
                    throw in.fault("entries nest more than " + DEEPEST + " deep");
                }
                enclosing = depth < enclosing.length ? enclosing : Arrays.copyOf(enclosing, 2 * depth);
                enclosing[depth] = own;
            }
        } while (depth > 0 && in.position() < unit.end());
    }

    private boolean isListed(Abbreviation abbreviation, int parent) {
        return switch (abbreviation.tag) {
            case Tag.NAMESPACE, Tag.SUBPROGRAM, Tag.TYPEDEF, Tag.ENUMERATION_TYPE, Tag.IMPORTED_UNIT -> true;
            // Only a static member has a symbol.
            case Tag.MEMBER -> abbreviation.indexOf(Attribute.DECLARATION) >= 0;
            case Tag.VARIABLE -> parent == NONE || tags[parent] != Tag.SUBPROGRAM;
            default -> Tag.isRecord(abbreviation.tag);
        };
    }

    private int add(int offset, int parent, int tag) {
        if (count == offsets.length) {
            offsets = Arrays.copyOf(offsets, 2 * count);
            parents = Arrays.copyOf(parents, 2 * count);
            tags = Arrays.copyOf(tags, 2 * count);
        }
        offsets[count] = offset;
        parents[count] = parent;
        tags[count] = (byte) tag;
        return count++;
    }

    /** Whether the unit describes any record or parameter. One that has only line tables does not. */
    public boolean hasTypes() {
        return hasTypes;
    }

    /** The listed entries that have certain tags, in order. */
    public List<Entry> entries(IntPredicate hasWantedTag) {
        List<Entry> entries = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            if (hasWantedTag.test(tags[index])) {
                entries.add(entry(index));
            }
        }
        return entries;
    }

    /** The records, enumerations and typedefs in order, without the typedefs that stand in a class or a function unless asked. */
    public List<Entry> types(boolean withInnerTypedefs) {
        List<Entry> entries = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            int tag = tags[index];
            if (tag == Tag.TYPEDEF
                    ? withInnerTypedefs || parents[index] == NONE || tags[parents[index]] == Tag.NAMESPACE
                    : Tag.isRecord(tag) || tag == Tag.ENUMERATION_TYPE) {
                entries.add(entry(index));
            }
        }
        return entries;
    }

    /** The namespace, type or function in which a listed entry stands. */
    @Nullable
    Entry parentOf(int offset) {
        int index = Arrays.binarySearch(offsets, 0, count, offset);
        return index < 0 || parents[index] == NONE ? null : entry(parents[index]);
    }

    private Entry entry(int index) {
        return new Entry(unit, unit.section.at(offsets[index]));
    }
}
