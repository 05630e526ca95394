package dev.abikit.dwarf.entry;

import dev.abikit.dwarf.elf.Cursor;
import dev.abikit.dwarf.elf.ElfFile;
import dev.abikit.dwarf.elf.Region;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The debug sections of one ELF file. Only the headers of its units are read at once. */
public final class DebugInfo {
    /** Real files need a few steps for each byte. One whose references multiply the work is refused. */
    private static final int STEPS_PER_BYTE = 64;

    private static final int STEPS_FOR_ANY_FILE = 1 << 22;

    private static final int KEPT_STRINGS = 1 << 15;
    private static final int LONGEST_KEPT = 256;

    private static final String OVERSPENT =
            "reading the debug information takes far more work than a file of its size can need";

    private final ElfFile file;
    private final @Nullable DebugInfo supplement;
    private final List<Unit> units = new ArrayList<>();
    private final TreeMap<Long, Unit> byOffset = new TreeMap<>();
    private final Map<Long, Unit> bySignature = new HashMap<>();
    private final Map<String, Region> sections = new HashMap<>();
    private final Map<Long, Abbreviations> abbreviations = new HashMap<>();
    private final @Nullable String[] strings;
    private final long[] stringOffsets;
    private long steps = STEPS_FOR_ANY_FILE;

    /** @param supplement the file that {@code dwz} made, if this one refers to one */
    public DebugInfo(ElfFile file, @Nullable DebugInfo supplement) {
        this.file = file;
        this.supplement = supplement;
        for (Region section : file.sections(".debug_info")) {
            addUnits(section, false);
        }
        for (Region section : file.sections(".debug_types")) {
            addUnits(section, true);
        }
        strings = new String[Math.min(KEPT_STRINGS, Integer.highestOneBit(units.size() | 1) << 8)];
        stringOffsets = new long[strings.length];
    }

    private void addUnits(Region section, boolean holdsTypes) {
        steps += (long) STEPS_PER_BYTE * section.size();
        for (Cursor in = section.at(0); in.hasMore(); ) {
            Unit unit = new Unit(this, section, in, holdsTypes);
            units.add(unit);
            if (unit.isTypeUnit()) {
                bySignature.putIfAbsent(unit.signature(), unit);
            } else {
                byOffset.putIfAbsent((long) unit.start(), unit);
            }
        }
    }

    /** The file that holds the sections. */
    public ElfFile file() {
        return file;
    }

    /** Whether a unit may import another. */
    public boolean hasPartialUnits() {
        return supplement != null || units.stream().anyMatch(unit -> unit.root().tag() == Tag.PARTIAL_UNIT);
    }

    /** Every unit of this file in order, type units and partial units included. */
    public List<Unit> units() {
        return units;
    }

    Region section(String name) {
        Region section = sections.get(name);
        if (section == null) {
            section = file.section(name);
            sections.put(name, section);
            steps += section.size();
        }
        return section;
    }

    /** A string of {@code .debug_str}. Every unit repeats the names of its headers, so the latest are kept. */
    String string(long offset) {
        int slot = (int) offset & (strings.length - 1);
        String text = strings[slot];
        if (text == null || stringOffsets[slot] != offset) {
            text = section(".debug_str").at(offset).string();
            strings[slot] = text.length() <= LONGEST_KEPT ? text : null;
            stringOffsets[slot] = offset;
        }
        return text;
    }

    Abbreviations abbreviations(long offset, Encoding encoding) {
        Abbreviations table = abbreviations.get(offset);
        if (table == null || !table.serves(encoding)) {
            table = new Abbreviations(this, encoding, section(".debug_abbrev").at(offset));
            abbreviations.put(offset, table);
        }
        return table;
    }

    /** The entry at an offset of {@code .debug_info}, to which {@code user} refers. */
    Entry entryAt(long offset, Entry user) {
        Map.Entry<Long, Unit> holder = byOffset.floorEntry(offset);
        if (holder == null) {
            throw user.fault("a reference points outside every unit");
        }
        return holder.getValue().entryAt(offset, user);
    }

    Entry typeWithSignature(long signature, Entry user) {
        Unit unit = bySignature.get(signature);
        if (unit == null) {
            throw user.fault("no type unit has the signature 0x" + Long.toHexString(signature));
        }
        return unit.type(user);
    }

    DebugInfo supplement(Cursor user) {
        if (supplement == null) {
            throw user.fault("an entry refers to a supplementary file, and the file names none");
        }
        return supplement;
    }

    /** Counts work against the file's budget. */
    void spend(long count, Cursor at) {
        steps -= count;
        if (steps < 0) {
            throw at.fault(OVERSPENT);
        }
    }

    void spend(long count, Region section, int offset) {
        steps -= count;
        if (steps < 0) {
            throw section.fault(offset, OVERSPENT);
        }
    }
}
