package dev.abikit.dwarf.elf;

import dev.abikit.dwarf.elf.Symbol.Kind;
import dev.abikit.dwarf.elf.Symbol.Scope;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One of a file's two symbol tables, with the versions of its symbols. It is empty if the file lacks the table. */
final class SymbolTable {
    private static final int SHN_UNDEF = 0;
    private static final int SHN_LORESERVE = 0xFF00;
    private static final int SHN_ABS = 0xFFF1;
    private static final int SHN_XINDEX = 0xFFFF;
    private static final int STT_NOTYPE = 0;
    private static final int STT_OBJECT = 1;
    private static final int STT_FUNC = 2;
    private static final int STT_COMMON = 5;
    private static final int STT_TLS = 6;
    private static final int STT_GNU_IFUNC = 10;
    private static final int STB_LOCAL = 0;
    private static final int STV_INTERNAL = 1;
    private static final int STV_HIDDEN = 2;
    private static final int VERSYM_HIDDEN = 0x8000;
    private static final int FIRST_VERSION = 2;
    private static final int VER_FLG_BASE = 1;

    private final ElfFile file;
    private final @Nullable Section section;
    private final Region table;
    private final @Nullable Region largeIndexes;
    private final int entrySize;

    private record Entry(
            long name, int info, int other, int sectionIndex, Optional<Section> home, long address, long size) {}

    SymbolTable(ElfFile file, long type) {
        this.file = file;
        this.section = file.ofType(type).orElse(null);
        this.table = section == null ? file.section(".symtab") : file.stored(section);
        this.largeIndexes = file.ofType(Section.SYMTAB_SHNDX).map(file::stored).orElse(null);
        this.entrySize = 8 + 2 * file.wordSize();
    }

    /** The address of the symbol with an index, which was read at {@code user}. */
    long address(long index, Cursor user) {
        if (index >= table.size() / entrySize) {
            throw user.fault("a relocation names symbol " + index + ", which does not exist");
        }
        return entry((int) index).address();
    }

    List<Symbol> symbols() {
        List<Symbol> symbols = new ArrayList<>();
        if (section == null) {
            return symbols;
        }
        Region names = file.linkedTo(section);
        Optional<Region> versions = section.type() == Section.DYNSYM
                ? file.ofType(Section.GNU_VERSYM).map(file::stored)
                : Optional.empty();
        Map<Integer, String> versionNames = versions.isPresent() ? versionNames() : Map.of();
        NameBudget budget = new NameBudget(file.whole().size());
        for (int index = 1; index < table.size() / entrySize; index++) {
            Entry entry = entry(index);
            Kind kind = kindOf(entry);
            if (kind != null) {
                int version =
                        versions.isPresent() ? versions.get().at(2L * index).u16() : 0;
                String name = budget.read(names.at(entry.name()));
                symbols.add(
                        symbol(name, versionNames.getOrDefault(version & ~VERSYM_HIDDEN, ""), version, kind, entry));
            }
        }
        return symbols;
    }

    /** In an object file, the version is part of the name: {@code f@V1}, or {@code f@@V2} for the default. */
    private static Symbol symbol(String name, String version, int versionBits, Kind kind, Entry entry) {
        int visibility = entry.other() & 3;
        Scope scope = entry.info() >> 4 == STB_LOCAL
                ? Scope.LOCAL
                : visibility == STV_HIDDEN || visibility == STV_INTERNAL ? Scope.HIDDEN : Scope.GLOBAL;
        int at = name.indexOf('@');
        return at < 0
                ? new Symbol(
                        name,
                        version,
                        versionBits < VERSYM_HIDDEN,
                        !version.isEmpty() && (versionBits & ~VERSYM_HIDDEN) == FIRST_VERSION,
                        kind,
                        scope,
                        entry.address(),
                        entry.size())
                : new Symbol(
                        name.substring(0, at),
                        name.substring(name.lastIndexOf('@') + 1),
                        name.contains("@@") || entry.sectionIndex() == SHN_UNDEF,
                        false,
                        kind,
                        scope,
                        entry.address(),
                        entry.size());
    }

    private static @Nullable Kind kindOf(Entry entry) {
        if (entry.sectionIndex() == SHN_UNDEF) {
            return (entry.info() & 0xF) == STT_TLS ? Kind.UNDEFINED_THREAD_VARIABLE : Kind.UNDEFINED;
        }
        return switch (entry.info() & 0xF) {
            case STT_FUNC -> Kind.FUNCTION;
            case STT_GNU_IFUNC -> Kind.INDIRECT_FUNCTION;
            // The name of each version is an absolute symbol.
            case STT_OBJECT, STT_COMMON -> entry.sectionIndex() == SHN_ABS ? null : Kind.VARIABLE;
            case STT_TLS -> Kind.THREAD_VARIABLE;
            // Assembly language often leaves a function's symbol without a type.
            case STT_NOTYPE ->
                entry.info() >> 4 != STB_LOCAL
                                && entry.home().filter(SymbolTable::isCode).isPresent()
                        ? Kind.FUNCTION
                        : null;
            default -> null;
        };
    }

    private static boolean isCode(Section home) {
        return home.has(Section.EXECUTABLE);
    }

    private Entry entry(int index) {
        Cursor in = table.at((long) index * entrySize);
        long name = in.u32();
        boolean wide = file.wordSize() == Long.BYTES;
        long value = wide ? 0 : in.u32();
        long size = wide ? 0 : in.u32();
        int info = in.u8();
        int other = in.u8();
        int sectionIndex = in.u16();
        if (wide) {
            value = in.unsigned(Long.BYTES);
            size = in.unsigned(Long.BYTES);
        }
        Optional<Section> home = sectionIndex == SHN_XINDEX && largeIndexes != null
                ? file.numbered(largeIndexes.at(4L * index).u32())
                : sectionIndex < SHN_LORESERVE ? file.numbered(sectionIndex) : Optional.empty();
        long base = file.isObject() && home.isPresent() ? home.get().address() : 0;
        return new Entry(name, info, other, sectionIndex, home, base + value, size);
    }

    private Map<Integer, String> versionNames() {
        Map<Integer, String> names = new HashMap<>();
        Optional<Section> definitions = file.ofType(Section.GNU_VERDEF);
        if (definitions.isEmpty()) {
            return names;
        }
        Region content = file.stored(definitions.get());
        Region strings = file.linkedTo(definitions.get());
        NameBudget budget = new NameBudget(file.whole().size());
        long next = 1;
        for (long at = 0; next != 0; at += next) {
            Cursor in = content.at(at).skip(Short.BYTES);
            int flags = in.u16();
            int number = in.u16();
            long firstName = in.skip(Short.BYTES + Integer.BYTES).u32();
            next = in.u32();
            if ((flags & VER_FLG_BASE) == 0) {
                names.put(number, budget.read(strings.at(in.seek(at + firstName).u32())));
            }
        }
        return names;
    }
}
