package dev.abikit.dwarf.elf;

import dev.abikit.core.api.ElfTarget;
import dev.abikit.core.ctype.CompilerRelease;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An ELF file of either width and byte order. The content of a section is read when it is asked for. */
public final class ElfFile {
    public static final String MAGIC = "\177ELF";

    private static final int ET_REL = 1;
    private static final int ET_EXEC = 2;
    private static final int ET_DYN = 3;
    private static final int SHN_XINDEX = 0xFFFF;

    private final Region whole;
    private final int wordSize;
    private final int osAbi;
    private final int type;
    private final int machine;
    private final int flags;
    private final List<Section> sections = new ArrayList<>();
    private final Map<String, List<Section>> byName = new HashMap<>();
    private final Map<Long, Section> relocationsOf = new HashMap<>();
    private final Decompressor decompressor;
    private final NameBudget sectionNames;
    private @Nullable SymbolTable staticSymbols;
    private @Nullable Linking linking;
    private @Nullable TreeMap<Long, Section> code;

    /** Reads the file's header and those of its sections. */
    public ElfFile(Region file) {
        if (!file.startsWith(MAGIC)) {
            throw file.fault(0, "this is not an ELF file");
        }
        Cursor identity = file.at(MAGIC.length());
        int width = identity.u8();
        int order = identity.u8();
        if (width < 1 || width > 2 || order < 1 || order > 2) {
            throw file.fault(MAGIC.length(), "the ELF header names no known width and byte order");
        }
        whole = file.inOrder(order == 1 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        wordSize = width * Integer.BYTES;
        osAbi = identity.skip(1).u8();
        decompressor = new Decompressor(whole.size(), wordSize);
        sectionNames = new NameBudget(whole.size());
        Cursor header = whole.at(0).skip(16);
        type = header.u16();
        if (type != ET_REL && type != ET_EXEC && type != ET_DYN) {
            throw whole.fault(16, "this ELF file is no object file, executable or shared library");
        }
        machine = header.u16();
        int tableStatedAt = header.skip(Integer.BYTES + 2L * wordSize).position();
        long table = header.unsigned(wordSize);
        flags = (int) header.u32();
        int entrySize = header.skip(3 * Short.BYTES).u16();
        if (table == 0 || entrySize != 16 + 6 * wordSize) {
            throw whole.fault(tableStatedAt, "the file has no section headers, so its symbols cannot be found");
        }
        readSections(table, entrySize, header.u16(), header.u16(), tableStatedAt);
    }

    /** Numbers that are too large for the file's header stand in the header of section 0. */
    private void readSections(long table, int entrySize, int statedCount, int statedNames, int statedAt) {
        whole.part("the table of sections", table, entrySize, statedAt);
        Section first = readSection(0, table, null);
        long count = statedCount == 0 ? Math.min(first.size(), Integer.MAX_VALUE) : statedCount;
        whole.part("the table of sections", table, count * entrySize, statedAt);
        long namesIndex = statedNames == SHN_XINDEX ? first.link() : statedNames;
        if (namesIndex >= count) {
            throw whole.fault(statedAt, "the section that holds the names of sections does not exist");
        }
        Region names = stored(readSection(0, table + namesIndex * entrySize, null));
        for (int index = 0; index < count; index++) {
            Section section = readSection(index, table + (long) index * entrySize, names);
            sections.add(section);
            if (section.type() == Section.REL || section.type() == Section.RELA) {
                relocationsOf.put(section.info(), section);
            } else if (section.type() != Section.NOBITS) {
                String name = section.name().startsWith(".zdebug")
                        ? "." + section.name().substring(2)
                        : section.name();
                byName.computeIfAbsent(name, unseen -> new ArrayList<>(1)).add(section);
            }
        }
    }

    private Section readSection(int index, long at, @Nullable Region names) {
        Cursor in = whole.at(at);
        long name = in.u32();
        long kind = in.u32();
        long bits = in.unsigned(wordSize);
        long address = in.unsigned(wordSize);
        if (isObject()) {
            address = (bits & Section.ALLOCATED) == 0 ? 0 : (long) index << Integer.SIZE;
        }
        return new Section(
                index,
                names == null ? "" : sectionNames.read(names.at(name)),
                kind,
                bits,
                address,
                in.unsigned(wordSize),
                in.unsigned(wordSize),
                in.u32(),
                in.u32(),
                at);
    }

    /** The name that messages give the file. */
    public String name() {
        return whole.file();
    }

    /** Whether the file has yet to be linked. */
    public boolean isObject() {
        return type == ET_REL;
    }

    /** Whether it is a shared library, and so offers only its dynamic symbols. */
    public boolean isLibrary() {
        return type == ET_DYN && !linking().isExecutable();
    }

    /** Whether the file has a section of this name with content. */
    public boolean has(String section) {
        return byName.containsKey(section);
    }

    /** The content of the first section of a name, decompressed and relocated. It is empty if there is no such section. */
    public Region section(String name) {
        List<Section> named = byName.get(name);
        return named == null ? whole.part("the missing section " + name, 0, 0, 0) : content(named.get(0));
    }

    /** Where the first section of a name is loaded. */
    public long addressOf(String section) {
        return byName.getOrDefault(section, sections).get(0).address();
    }

    /** The contents of all sections of a name. An object file has one for each type unit. */
    public List<Region> sections(String name) {
        List<Region> contents = new ArrayList<>();
        for (Section section : byName.getOrDefault(name, List.of())) {
            contents.add(content(section));
        }
        return contents;
    }

    /** The functions and variables of the symbol table that the static linker reads. A stripped file has none. */
    public List<Symbol> staticSymbols() {
        return staticTable().symbols();
    }

    /** The functions and variables of the symbol table that the dynamic linker reads. */
    public List<Symbol> dynamicSymbols() {
        return new SymbolTable(this, Section.DYNSYM).symbols();
    }

    /** The machine code at an address. It is empty if the file holds none, as a debug file does not. */
    public ByteBuffer code(long address, long size) {
        if (code == null) {
            code = new TreeMap<>();
            for (Section section : sections) {
                if (section.has(Section.EXECUTABLE) && section.type() != Section.NOBITS) {
                    code.put(section.address(), section);
                }
            }
        }
        Map.Entry<Long, Section> home = code.floorEntry(address);
        ByteBuffer all = home == null ? ByteBuffer.allocate(0) : stored(home.getValue()).bytes;
        long offset = home == null ? -1 : address - home.getKey();
        return offset < 0 || size < 0 || size > all.limit() - offset
                ? ByteBuffer.allocate(0)
                : all.slice((int) offset, (int) size).order(whole.order());
    }

    /** What the file says of its platform, with what the producer of one unit adds. */
    public ElfTarget target(Optional<CompilerRelease> compiler, List<String> options) {
        Map<String, ByteBuffer> own = new HashMap<>();
        for (Section section : sections) {
            if (section.type() == Section.GNU_ATTRIBUTES || section.type() >= Section.FIRST_OF_PROCESSOR) {
                own.putIfAbsent(section.name(), stored(section).bytes.asReadOnlyBuffer());
            }
        }
        return new ElfTarget(
                machine,
                wordSize == Long.BYTES,
                whole.order(),
                flags,
                linking().system(osAbi),
                own,
                compiler.isPresent() ? compiler.get().id() : "",
                options);
    }

    Region whole() {
        return whole;
    }

    int wordSize() {
        return wordSize;
    }

    int machine() {
        return machine;
    }

    Optional<Section> ofType(long wanted) {
        for (Section section : sections) {
            if (section.type() == wanted) {
                return Optional.of(section);
            }
        }
        return Optional.empty();
    }

    Optional<Section> numbered(long index) {
        return index < sections.size() ? Optional.of(sections.get((int) index)) : Optional.empty();
    }

    /** The content of the section that another links to, such as the names of a symbol table. */
    Region linkedTo(Section section) {
        return stored(numbered(section.link())
                .orElseThrow(() -> whole.fault(section.headerOffset(), section.name() + " links to no section")));
    }

    Region stored(Section section) {
        long size = section.type() == Section.NOBITS ? 0 : section.size();
        return whole.part(
                "the section " + section.name(), size == 0 ? 0 : section.offset(), size, section.headerOffset());
    }

    private Region content(Section section) {
        Region content = decompressor.expand(section, stored(section));
        Section relocations = isObject() ? relocationsOf.get((long) section.index()) : null;
        return relocations == null ? content : content.with(new Relocations(this, relocations, staticTable()));
    }

    private SymbolTable staticTable() {
        if (staticSymbols == null) {
            staticSymbols = new SymbolTable(this, Section.SYMTAB);
        }
        return staticSymbols;
    }

    private Linking linking() {
        if (linking == null) {
            linking = new Linking(this);
        }
        return linking;
    }
}
