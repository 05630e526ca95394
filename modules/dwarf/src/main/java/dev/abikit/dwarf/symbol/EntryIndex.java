package dev.abikit.dwarf.symbol;

import dev.abikit.dwarf.elf.Symbol;
import dev.abikit.dwarf.entry.Attribute;
import dev.abikit.dwarf.entry.DebugInfo;
import dev.abikit.dwarf.entry.Entry;
import dev.abikit.dwarf.entry.Expression;
import dev.abikit.dwarf.entry.RangeLists;
import dev.abikit.dwarf.entry.RangeLists.Range;
import dev.abikit.dwarf.entry.Tag;
import dev.abikit.dwarf.entry.Unit;
import dev.abikit.dwarf.type.Language;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the entry of a symbol. A function is looked for by its address, which takes a walk through one unit. Only if that fails,
 * or finds another name, are all units indexed by name.
 */
final class EntryIndex {
    /** A thunk or a transactional clone has the parameters of the function whose mangled name follows this. */
    private static final Pattern STAND_IN =
            Pattern.compile("^_Z(GTt|T(c(hn?\\d+_|vn?\\d+_n?\\d+_))?(hn?\\d+_|vn?\\d+_n?\\d+_))");

    /**
     * The entry that gives a function's type.
     *
     * @param address where the entry's code is entered, or -1 if the entry does not describe the symbol's own code
     */
    record Found(Entry entry, Build build, long address) {}

    private static final int MOST_ALIASES = 64;

    private record Span(long high, Unit unit) {}

    private final Member member;
    private final DebugInfo debug;
    private final Map<Unit, Map<Long, List<Entry>>> functionsOfUnits = new HashMap<>();
    private @Nullable TreeMap<Long, Span> spans;
    private @Nullable Map<Unit, List<Symbol>> exportsOfUnits;
    private @Nullable Map<String, Entry> definitions;
    private @Nullable Map<String, Entry> declarations;
    private @Nullable Map<Long, List<String>> aliases;
    private @Nullable Map<String, Entry> variablesByName;
    private final Map<Long, Entry> variablesByAddress = new HashMap<>();

    EntryIndex(Member member, DebugInfo debug) {
        this.member = member;
        this.debug = debug;
    }

    /** The entry of a function, if there is one. */
    @Nullable
    Found function(Symbol symbol) {
        Found here = at(symbol);
        if (symbol.kind() == Symbol.Kind.INDIRECT_FUNCTION) {
            Entry pointer = here == null ? null : here.entry().plainType();
            Entry chosen = pointer != null && pointer.tag() == Tag.POINTER_TYPE ? pointer.plainType() : null;
            return here != null
                            && chosen != null
                            && chosen.tag() == Tag.SUBROUTINE_TYPE
                            && isPrototyped(chosen, here.build())
                    ? new Found(chosen, here.build(), -1)
                    : byName(symbol);
        } else if (here == null) {
            return byName(symbol);
        } else if (!symbol.isDefault()
                || symbol.scope() == Symbol.Scope.LOCAL
                || here.entry().symbol().equals(symbol.name())) {
            return here;
        }
        // The symbol is an alias, or else the linker has folded its code into that of a function with other types.
        Entry own = definitions().get(symbol.name());
        List<Range> code = own == null ? List.of() : RangeLists.code(own);
        boolean isElsewhere = !code.isEmpty()
                && code.get(0).low() != here.address()
                && unitAt(code.get(0).low()) != null;
        return own == null || isElsewhere ? here : new Found(own, member.buildOf(own), -1);
    }

    /** The declaration of a function that the file uses, if it has one with a prototype. */
    @Nullable
    Found declaration(String name) {
        Entry entry = declarations().get(name);
        return entry == null ? null : new Found(entry, member.buildOf(entry), -1);
    }

    /** The entry of a variable, if there is one. */
    @Nullable
    Entry variable(Symbol symbol) {
        Entry named = variablesByName().get(symbol.name());
        Entry here = symbol.kind() == Symbol.Kind.VARIABLE ? variablesByAddress.get(symbol.address()) : null;
        return here == null || (named != null && symbol.isDefault() && !named.is(Attribute.DECLARATION)) ? named : here;
    }

    /** Whether a symbol's code lies in a unit whose entries are in another file. */
    boolean isInSplitUnit(Symbol symbol) {
        Unit unit = unitAt(symbol.address());
        return unit != null && unit.isSkeleton();
    }

    /** The functions for linking whose code lies in a unit. */
    List<Symbol> exportsOf(Unit unit) {
        if (exportsOfUnits == null) {
            exportsOfUnits = new HashMap<>();
            for (Symbol symbol : member.linkSymbols()) {
                Unit home = symbol.kind() == Symbol.Kind.FUNCTION ? unitAt(symbol.address()) : null;
                if (home != null) {
                    exportsOfUnits
                            .computeIfAbsent(home, unseen -> new ArrayList<>())
                            .add(symbol);
                }
            }
        }
        return exportsOfUnits.getOrDefault(unit, List.of());
    }

    /** The entry that describes the code at a symbol's address, if there is one. */
    @Nullable
    Found at(Symbol symbol) {
        Unit unit = unitAt(symbol.address());
        if (unit == null) {
            return null;
        }
        Map<Long, List<Entry>> functions = functionsOfUnits.computeIfAbsent(unit, EntryIndex::functionsIn);
        // The lowest bit of a symbol may choose an instruction set, as it does for Thumb.
        long address = functions.containsKey(symbol.address()) ? symbol.address() : symbol.address() & ~1L;
        Entry found = null;
        for (Entry entry : functions.getOrDefault(address, List.of())) {
            entry.spend(16);
            boolean covers =
                    address == symbol.address() || RangeLists.code(entry).get(0).high() > symbol.address();
            if (covers && (found == null || entry.symbol().equals(symbol.name()))) {
                found = entry;
            }
        }
        if (found == null || !found.holderOf(Attribute.NAME).has(Attribute.NAME)) {
            return null;
        }
        Build build = member.buildOf(found);
        return build.language() == Language.ASSEMBLY ? null : new Found(found, build, address);
    }

    /** A function in assembly language has a type only where other units declare it, perhaps under another of its names. */
    private @Nullable Found byName(Symbol symbol) {
        List<String> names = new ArrayList<>();
        if (symbol.isDefault() && symbol.scope() != Symbol.Scope.LOCAL) {
            String name = STAND_IN.matcher(symbol.name()).replaceFirst("_Z");
            Entry own = definitions().get(name);
            if (own != null) {
                return new Found(own, member.buildOf(own), -1);
            }
            names.add(name);
        }
        names.addAll(aliases().getOrDefault(symbol.address(), List.of()));
        for (String name : names) {
            Found declared = declaration(name);
            if (declared != null) {
                return declared;
            }
        }
        return null;
    }

    private @Nullable Unit unitAt(long address) {
        if (spans == null) {
            spans = new TreeMap<>();
            for (Unit unit : debug.units()) {
                for (Range range : RangeLists.code(unit.root())) {
                    // A linker moves code that it discards to address 0.
                    if (range.low() > 1 && range.high() > range.low()) {
                        spans.merge(
                                range.low(),
                                new Span(range.high(), unit),
                                (first, later) -> later.high() > first.high() ? later : first);
                    }
                }
            }
        }
        Map.Entry<Long, Span> span = spans.floorEntry(address);
        return span != null && address < span.getValue().high()
                ? span.getValue().unit()
                : null;
    }

    private static Map<Long, List<Entry>> functionsIn(Unit unit) {
        Map<Long, List<Entry>> functions = new HashMap<>();
        for (Entry entry : unit.outline().entries(tag -> tag == Tag.SUBPROGRAM)) {
            List<Range> code = RangeLists.code(entry);
            if (!code.isEmpty()) {
                functions
                        .computeIfAbsent(code.get(0).low(), unseen -> new ArrayList<>(1))
                        .add(entry);
            }
        }
        return functions;
    }

    private Map<String, Entry> definitions() {
        if (definitions == null) {
            Map<String, Entry> found = new HashMap<>();
            for (Unit unit : readUnits()) {
                for (Entry entry : unit.outline().entries(tag -> tag == Tag.SUBPROGRAM)) {
                    if (!entry.is(Attribute.DECLARATION)
                            && isExternal(entry)
                            && entry.holderOf(Attribute.NAME).has(Attribute.NAME)) {
                        found.merge(
                                entry.symbol(),
                                entry,
                                (first, later) -> hasCode(first) || !hasCode(later) ? first : later);
                    }
                }
            }
            definitions = found;
        }
        return definitions;
    }

    private Map<String, Entry> declarations() {
        if (declarations == null) {
            declarations = new HashMap<>();
            for (Unit unit : readUnits()) {
                Build build = member.units().getOrDefault(unit, member.usual());
                for (Entry entry : unit.outline().entries(tag -> tag == Tag.SUBPROGRAM)) {
                    if (entry.is(Attribute.DECLARATION) && isExternal(entry) && isPrototyped(entry, build)) {
                        declarations.putIfAbsent(entry.symbol(), entry);
                    }
                }
            }
        }
        return declarations;
    }

    private Map<String, Entry> variablesByName() {
        if (variablesByName == null) {
            variablesByName = new HashMap<>();
            for (Unit unit : readUnits()) {
                for (Entry entry : unit.outline().entries(tag -> tag == Tag.VARIABLE)) {
                    Expression location = entry.expression(Attribute.LOCATION);
                    OptionalLong address = location == null ? OptionalLong.empty() : location.address();
                    if (address.isPresent()) {
                        // Equal constants may be merged, and a symbol is then an alias of the one that has a symbol
                        // too.
                        variablesByAddress.merge(
                                address.getAsLong(),
                                entry,
                                (first, later) -> isExternal(later) && !isExternal(first) ? later : first);
                    }
                    if (isExternal(entry) && location != null) {
                        variablesByName.put(entry.symbol(), entry);
                    } else if (isExternal(entry)) {
                        variablesByName.putIfAbsent(entry.symbol(), entry);
                    }
                }
            }
        }
        return variablesByName;
    }

    private Map<Long, List<String>> aliases() {
        if (aliases == null) {
            aliases = new HashMap<>();
            for (Symbol symbol : member.staticSymbols()) {
                if (symbol.isFunction() && symbol.isDefault()) {
                    List<String> names = aliases.computeIfAbsent(symbol.address(), unseen -> new ArrayList<>(1));
                    if (names.size() < MOST_ALIASES) {
                        names.add(symbol.name());
                    }
                }
            }
        }
        return aliases;
    }

    private List<Unit> readUnits() {
        List<Unit> units = new ArrayList<>();
        member.units().forEach((unit, build) -> {
            if (build.isRead()) {
                units.add(unit);
            }
        });
        return units;
    }

    /** GCC declares the built-in functions that it calls with no parameters at all. */
    private static boolean isPrototyped(Entry function, Build build) {
        return build.language() == Language.C
                ? function.is(Attribute.PROTOTYPED)
                : !function.name().startsWith("__builtin_") && !function.is(Attribute.ARTIFICIAL);
    }

    private static boolean isExternal(Entry entry) {
        return entry.holderOf(Attribute.EXTERNAL).is(Attribute.EXTERNAL);
    }

    private static boolean hasCode(Entry function) {
        return function.has(Attribute.LOW_PC) || function.has(Attribute.RANGES);
    }
}
