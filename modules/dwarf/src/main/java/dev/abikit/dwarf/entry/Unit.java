package dev.abikit.dwarf.entry;

import dev.abikit.dwarf.elf.Cursor;
import dev.abikit.dwarf.elf.Region;
import dev.abikit.dwarf.entry.Abbreviations.Abbreviation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A compilation unit, a partial unit or a type unit. */
public final class Unit {
    private static final int UT_TYPE = 2;
    private static final int UT_SKELETON = 4;
    private static final int UT_SPLIT_COMPILE = 5;
    private static final int UT_SPLIT_TYPE = 6;

    final DebugInfo debug;
    final Region section;
    final Encoding encoding;

    private final int start;
    private final int firstEntry;
    private final int end;
    private final long abbreviationsOffset;
    private final boolean isTypeUnit;
    private final long signature;
    private final long typeOffset;
    private @Nullable Abbreviations abbreviations;
    private @Nullable Entry root;
    private @Nullable Outline outline;
    private @Nullable List<String> files;

    /** Reads the header at a cursor, and leaves the cursor at the end of the unit. */
    Unit(DebugInfo debug, Region section, Cursor in, boolean inTypesSection) {
        this.debug = debug;
        this.section = section;
        start = in.position();
        int offsetSize = Encoding.offsetSize(in);
        long length = in.unsigned(offsetSize);
        if (length < 0 || length > section.size() - in.position()) {
            throw section.fault(start, "a unit of " + length + " bytes reaches past the end of its section");
        }
        end = in.position() + (int) length;
        int version = in.u16();
        if (version < 2 || version > 5) {
            throw section.fault(start, "a unit has DWARF version " + version + ", and only 2 to 5 are read");
        }
        int kind = version == 5 ? in.u8() : inTypesSection ? UT_TYPE : 0;
        int addressSize = version == 5 ? in.u8() : 0;
        abbreviationsOffset = in.unsigned(offsetSize);
        encoding = new Encoding(version, offsetSize, version == 5 ? addressSize : in.u8());
        isTypeUnit = kind == UT_TYPE || kind == UT_SPLIT_TYPE;
        signature = isTypeUnit || kind == UT_SKELETON || kind == UT_SPLIT_COMPILE ? in.unsigned(Long.BYTES) : 0;
        typeOffset = isTypeUnit ? in.unsigned(offsetSize) : 0;
        firstEntry = in.position();
        if (firstEntry >= end || (encoding.addressSize() != 4 && encoding.addressSize() != 8)) {
            throw section.fault(start, "the header of a unit is damaged");
        }
        in.seek(end);
    }

    /** The entry that describes the unit as a whole. */
    public Entry root() {
        if (root == null) {
            root = new Entry(this, section.at(firstEntry));
        }
        return root;
    }

    /** The unit's functions, variables, types and namespaces. The first call walks through all its entries. */
    public Outline outline() {
        if (outline == null) {
            outline = new Outline(this, section.at(firstEntry));
        }
        return outline;
    }

    /** The size of an address. */
    public int addressSize() {
        return encoding.addressSize();
    }

    /** Whether its entries are in another file, which {@code -gsplit-dwarf} made. */
    public boolean isSkeleton() {
        return root().has(Attribute.DWO_NAME) || root().has(Attribute.GNU_DWO_NAME);
    }

    boolean isTypeUnit() {
        return isTypeUnit;
    }

    long signature() {
        return signature;
    }

    int start() {
        return start;
    }

    int end() {
        return end;
    }

    Entry type(Entry user) {
        return entryAt(start + typeOffset, user);
    }

    /** The entry at an offset of the section, to which {@code user} refers. */
    Entry entryAt(long offset, Entry user) {
        if (offset < firstEntry || offset >= end) {
            throw user.fault("a reference points outside its unit");
        }
        return new Entry(this, section.at(offset));
    }

    Abbreviation abbreviation(long code, Cursor user) {
        if (abbreviations == null) {
            abbreviations = debug.abbreviations(abbreviationsOffset, encoding);
        }
        return abbreviations.get(code, user);
    }

    /** Moves past the attributes of an entry. */
    void skip(Abbreviation abbreviation, Cursor in) {
        debug.spend(1L + abbreviation.forms.length, in);
        if (abbreviation.offsets != null) {
            in.skip(abbreviation.offsets[abbreviation.forms.length]);
            return;
        }
        for (int form : abbreviation.forms) {
            encoding.read(form, in);
        }
    }

    /** The text of a string in any form, which was read from {@code holder}. */
    String string(int form, long value, Region holder) {
        String text = switch (form) {
            case Form.STRING -> holder.at(value).string();
            case Form.STRP -> debug.string(value);
            case Form.LINE_STRP -> debug.section(".debug_line_str").at(value).string();
            case Form.STRP_SUP, Form.GNU_STRP_ALT ->
                debug.supplement(section.at(start)).string(value);
            case Form.STRX, Form.STRX1, Form.STRX2, Form.STRX3, Form.STRX4 ->
                debug.string(indexed(".debug_str_offsets", Attribute.STR_OFFSETS_BASE, value, encoding.offsetSize()));
            default -> throw section.fault(start, "a name in this unit is not stored as a string");
        };
        debug.spend(text.length() / 2, section, start);
        return text;
    }

    /** The address with an index in {@code .debug_addr}. */
    long address(long index) {
        return indexed(".debug_addr", Attribute.ADDR_BASE, index, encoding.addressSize());
    }

    /** An element of the unit's table in a section, whose start an attribute of the root gives. */
    long indexed(String table, int baseAttribute, long index, int size) {
        return debug.section(table)
                .at(root().number(baseAttribute, 0) + index * size)
                .unsigned(size);
    }

    /** The file with a number in the unit's line table, or the empty string. */
    String file(long number) {
        if (files == null) {
            files = root().has(Attribute.STMT_LIST) ? FileTable.read(this) : List.of();
        }
        return number >= 0 && number < files.size() ? files.get((int) number) : "";
    }
}
