package dev.abikit.dwarf.symbol;

import dev.abikit.core.api.ApiFunction;
import dev.abikit.core.api.ApiVariable;
import dev.abikit.core.api.SourceLine;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.ctype.ArrayType;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.OpaqueType;
import dev.abikit.core.ctype.ScalarKind;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.dwarf.call.Settlement;
import dev.abikit.dwarf.elf.Symbol;
import dev.abikit.dwarf.entry.Attribute;
import dev.abikit.dwarf.entry.Entry;
import dev.abikit.dwarf.symbol.EntryIndex.Found;
import dev.abikit.dwarf.type.Catalog;
import dev.abikit.dwarf.type.Language;
import dev.abikit.dwarf.type.Names;
import dev.abikit.dwarf.type.Types;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes the functions and variables of one ELF file's symbols. */
final class Symbols {
    static final String NO_ENTRY = "it has no debug entry";

    private final Member member;
    private final Catalog catalog;

    Symbols(Member member, Catalog catalog) {
        this.member = member;
        this.catalog = catalog;
    }

    /** The name as the source spells it. An alias in C, and an unmangled symbol in any language, is its own name. */
    static String nameOf(Symbol symbol, @Nullable Entry entry, Build build) {
        return entry == null || build.language() == Language.C || !isMangled(symbol.name())
                ? symbol.name()
                : Names.of(entry, build.language());
    }

    /** @param label the symbol by which it is to be joined to others */
    ApiFunction function(Symbol symbol, @Nullable Found found, String label, boolean isLocal) {
        if (found == null) {
            String reason =
                    member.index().isInSplitUnit(symbol) ? "its unit has split DWARF, which is not read" : NO_ENTRY;
            return function(
                    member.usual().platform(),
                    symbol.name(),
                    new OpaqueType(symbol.name(), reason),
                    label,
                    isLocal,
                    nowhere());
        }
        Build build = found.build();
        String name = nameOf(symbol, found.entry(), build);
        SourceLine line = found.entry().declaredAt();
        try {
            requireDescribed(symbol, found);
            Function<CPlacer, Types> converters = platform -> build.types(catalog, platform);
            Settlement.Outcome settled = Settlement.of(
                    member.subject(found, symbol, isLocal && mayBeRewritten(found)),
                    converters,
                    () -> member.platformsInUnitOf(found, converters));
            return function(settled.platform(), name, settled.type(), label, isLocal, line);
        } catch (UnsupportedException refusal) {
            return function(build.platform(), name, new OpaqueType(name, refusal.reason()), label, isLocal, line);
        }
    }

    ApiVariable variable(Symbol symbol, @Nullable Entry entry, String label) {
        Build build = entry == null ? member.usual() : member.buildOf(entry);
        String name = nameOf(symbol, entry, build);
        CType type;
        if (entry != null && entry.type() != null) {
            type = build.types(catalog, build.platform()).value(entry.type());
        } else if (symbol.name().startsWith("_ZT") || symbol.name().startsWith("_ZG")) {
            // Virtual tables, type information and guards are the compiler's own, and only their sizes are known.
            type = new ArrayType(
                    build.platform().dataModel().scalar(ScalarKind.UNSIGNED_CHAR), symbol.size() & Integer.MAX_VALUE);
        } else {
            type = new OpaqueType(name, NO_ENTRY);
        }

        return new ApiVariable(
                name,
                type,
                unlessEqual(label, name),
                symbol.isThreadLocal(),
                entry == null ? nowhere() : entry.declaredAt());
    }

    private static ApiFunction function(
            CPlacer platform, String name, CType type, String label, boolean isLocal, SourceLine line) {
        return new ApiFunction(platform, name, type, List.of(), unlessEqual(label, name), isLocal, line);
    }

    private static Optional<String> unlessEqual(String label, String name) {
        return label.equals(name) ? Optional.empty() : Optional.of(label);
    }

    private SourceLine nowhere() {
        return new SourceLine(member.name(), 0);
    }

    private static void requireDescribed(Symbol symbol, Found found) {
        Build build = found.build();
        build.requireFollowed();
        if (build.language() == Language.RUST && isMangled(symbol.name())) {
            throw new UnsupportedException(
                    "Rust's own calling convention is not stable, and DWARF does not mark extern \"C\";"
                            + " only a function with an unmangled symbol is taken to have C's");
        } else if (symbol.name().contains(".")) {
            throw new UnsupportedException(
                    "it is a copy that the optimiser made, whose parameters may differ from the source's");
        }
        // With -g1 or -gline-tables-only, every function looks as if it took and returned nothing.
        Entry source = found.entry().holderOf(Attribute.DECL_LINE);
        boolean isFull = source.holderOf(Attribute.PROTOTYPED).is(Attribute.PROTOTYPED)
                || source.holderOf(Attribute.TYPE).has(Attribute.TYPE)
                || source.unit().outline().hasTypes()
                || (build.producer().isGcc()
                        ? build.producer().statesFullDebugInformation()
                        : build.language() != Language.RUST && source.is(Attribute.EXTERNAL));
        if (!isFull) {
            throw new UnsupportedException(
                    "its unit has line tables and no types; build it with full debug information");
        }
    }

    /** Clang marks the functions that it optimises as having all their calls described. */
    private static boolean mayBeRewritten(Found found) {
        Producer producer = found.build().producer();
        return producer.isGcc()
                ? !producer.statesNoOptimisation()
                : found.entry().has(Attribute.CALL_ALL_CALLS)
                        || found.entry().has(Attribute.GNU_ALL_CALL_SITES)
                        || found.entry().children().stream()
                                .anyMatch(child -> child.expression(Attribute.LOCATION) == null);
    }

    private static boolean isMangled(String symbol) {
        return symbol.startsWith("_Z") || symbol.matches("_R[CMNXYI].*\\d.*");
    }
}
