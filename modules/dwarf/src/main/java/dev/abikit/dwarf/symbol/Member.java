package dev.abikit.dwarf.symbol;

import dev.abikit.core.api.ElfTarget;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.ctype.CompilerRelease;
import dev.abikit.core.diag.InputException;
import dev.abikit.core.diag.Refusal;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.dwarf.call.Settlement;
import dev.abikit.dwarf.call.Settlement.Subject;
import dev.abikit.dwarf.elf.ElfFile;
import dev.abikit.dwarf.elf.Symbol;
import dev.abikit.dwarf.entry.Attribute;
import dev.abikit.dwarf.entry.DebugInfo;
import dev.abikit.dwarf.entry.Entry;
import dev.abikit.dwarf.entry.FrameTable;
import dev.abikit.dwarf.entry.Tag;
import dev.abikit.dwarf.entry.Unit;
import dev.abikit.dwarf.symbol.EntryIndex.Found;
import dev.abikit.dwarf.type.Language;
import dev.abikit.dwarf.type.Types;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One ELF file with its debug information: a whole binary, or one member of an archive. */
public final class Member {
    private final ElfFile file;
    private final DebugInfo debug;
    private final Function<ElfTarget, List<CPlacer>> platforms;
    private final Map<String, Build> builds = new HashMap<>();
    private final Map<String, List<CPlacer>> platformsByOptions = new HashMap<>();
    private final Map<Unit, Build> ofUnits = new HashMap<>();
    private final Map<Map.Entry<Unit, String>, List<CPlacer>> platformsOfUnits = new HashMap<>();
    private final EntryIndex index;
    private final FrameTable frames;
    private @Nullable Build usual;
    private @Nullable Map<Unit, Build> described;

    /** @param debug that of the file itself or of its debug file */
    public Member(ElfFile file, DebugInfo debug, Function<ElfTarget, List<CPlacer>> platforms) {
        this.file = file;
        this.debug = debug;
        this.frames = new FrameTable(file, debug.file());
        this.platforms = platforms;
        this.index = new EntryIndex(this, debug);
        if (!debug.units().isEmpty() && debug.units().stream().allMatch(Unit::isSkeleton)) {
            throw InputException.inFile(
                    file.name(), "the file has split DWARF, which is not read; build it without -gsplit-dwarf");
        }
    }

    /** The symbols that the file defines or uses for linking: a library's dynamic ones, and otherwise the global ones. */
    public static List<Symbol> linkSymbols(ElfFile file, ElfFile debugFile) {
        List<Symbol> all = file.isLibrary() ? List.of() : debugFile.staticSymbols();
        return (all.isEmpty() ? file.dynamicSymbols() : all)
                .stream()
                        .filter(symbol -> symbol.scope() == Symbol.Scope.GLOBAL
                                || (symbol.scope() == Symbol.Scope.HIDDEN && file.isObject()))
                        .toList();
    }

    String name() {
        return file.name();
    }

    /** A function with its code. */
    Subject subject(Found found, Symbol symbol, boolean mayBeRewritten) {
        ByteBuffer code = file.code(found.address(), found.address() < 0 ? 0 : symbol.size());
        return new Subject(
                found.entry(),
                found.address(),
                code,
                symbol.address() % 2 != 0,
                frames,
                found.build().platforms(),
                mayBeRewritten);
    }

    /** The platforms of a function's build that the exported functions of its unit do not rule out. */
    List<CPlacer> platformsInUnitOf(Found function, Function<CPlacer, Types> converters) {
        Unit unit = function.entry().unit();
        // After link-time optimisation, one unit holds the functions of several builds.
        return platformsOfUnits.computeIfAbsent(
                Map.entry(unit, function.build().producer().text()), unseen -> {
                    List<CPlacer> possible = new ArrayList<>(function.build().platforms());
                    for (Symbol symbol : index.exportsOf(unit)) {
                        Found witness = index.at(symbol);
                        try {
                            if (witness != null && witness.build().equals(function.build())) {
                                possible.removeAll(Settlement.ruledOutBy(subject(witness, symbol, false), converters));
                            }
                        } catch (UnsupportedException unplaced) {
                            // Such a function tells nothing.
                        }
                    }
                    return possible.isEmpty() ? function.build().platforms() : possible;
                });
    }

    EntryIndex index() {
        return index;
    }

    boolean hasDebugInformation() {
        return !debug.units().isEmpty();
    }

    List<Symbol> linkSymbols() {
        return linkSymbols(file, debug.file());
    }

    /** All symbols, the local ones included. */
    List<Symbol> staticSymbols() {
        return debug.file().staticSymbols();
    }

    /** The build of the first unit that is in a language which is read. */
    Build usual() {
        for (int next = 0; usual == null && next < debug.units().size(); next++) {
            Entry root = debug.units().get(next).root();
            Language language = Language.of(root.number(Attribute.LANGUAGE, 0));
            if (root.has(Attribute.PRODUCER) && language != Language.ASSEMBLY && language != Language.OTHER) {
                usual = build(language, root.text(Attribute.PRODUCER));
            }
        }
        if (usual == null) {
            usual = build(Language.OTHER, "");
        }
        return usual;
    }

    /**
     * The build of the function or variable of an entry. After link-time optimisation, only the unit of its origin has the
     * language. A partial unit has none, and goes by the unit that imports it.
     */
    Build buildOf(Entry entry) {
        Entry origin = entry.reference(Attribute.ABSTRACT_ORIGIN);
        Unit unit = origin != null && origin.unit().root().has(Attribute.PRODUCER) ? origin.unit() : entry.unit();
        return unit.root().has(Attribute.PRODUCER) ? buildOf(unit) : units().getOrDefault(unit, usual());
    }

    /** Every unit with its build, the partial units of a supplementary file included. */
    Map<Unit, Build> units() {
        if (described == null) {
            described = new LinkedHashMap<>();
            boolean mayImport = debug.hasPartialUnits();
            for (Unit unit : debug.units()) {
                if (unit.root().tag() != Tag.PARTIAL_UNIT) {
                    addWithImports(unit, buildOf(unit), mayImport, described);
                }
            }
        }
        return described;
    }

    private static void addWithImports(Unit start, Build build, boolean mayImport, Map<Unit, Build> all) {
        Deque<Unit> pending = new ArrayDeque<>(List.of(start));
        while (!pending.isEmpty()) {
            Unit unit = pending.remove();
            if (all.putIfAbsent(unit, build) == null && mayImport && build.isRead()) {
                for (Entry link : unit.outline().entries(tag -> tag == Tag.IMPORTED_UNIT)) {
                    Entry imported = link.reference(Attribute.IMPORT);
                    if (imported != null && imported.tag() == Tag.PARTIAL_UNIT) {
                        pending.add(imported.unit());
                    }
                }
            }
        }
    }

    private Build buildOf(Unit unit) {
        Build build = ofUnits.get(unit);
        if (build == null) {
            Entry root = unit.root();
            build = build(
                    Language.of(root.number(Attribute.LANGUAGE, 0)),
                    root.has(Attribute.PRODUCER)
                            ? root.text(Attribute.PRODUCER)
                            : usual().producer().text());
            ofUnits.put(unit, build);
        }
        return build;
    }

    /** The units of a library differ in many options, and in few that concern the target. */
    private List<CPlacer> platformsOf(Producer producer) {
        List<String> options = producer.machineOptions();
        return platformsByOptions.computeIfAbsent(
                producer.compiler().map(CompilerRelease::id).orElse("") + options,
                unseen -> platforms.apply(file.target(producer.compiler(), options)));
    }

    private Build build(Language language, String text) {
        return builds.computeIfAbsent(language + text, unseen -> {
            Producer producer = Producer.parse(text);
            try {
                return new Build(language, producer, platformsOf(producer), Optional.empty());
            } catch (Refusal refusal) {
                // If the machine itself is refused, this throws again.
                return new Build(
                        language,
                        producer,
                        platforms.apply(file.target(Optional.empty(), List.of())),
                        Optional.of(refusal.reason()));
            }
        });
    }
}
