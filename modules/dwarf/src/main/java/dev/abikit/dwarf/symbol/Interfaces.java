package dev.abikit.dwarf.symbol;

import dev.abikit.core.api.Api;
import dev.abikit.core.api.ApiConstant;
import dev.abikit.core.api.ApiFunction;
import dev.abikit.core.api.ApiVariable;
import dev.abikit.core.api.SourceLine;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.OpaqueType;
import dev.abikit.core.ctype.TypeLayout;
import dev.abikit.dwarf.elf.Symbol;
import dev.abikit.dwarf.entry.Attribute;
import dev.abikit.dwarf.entry.Entry;
import dev.abikit.dwarf.entry.Tag;
import dev.abikit.dwarf.symbol.EntryIndex.Found;
import dev.abikit.dwarf.type.Catalog;
import dev.abikit.dwarf.type.Catalog.Reach;
import dev.abikit.dwarf.type.Language;
import dev.abikit.dwarf.type.Names;
import dev.abikit.dwarf.type.Types;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Answers the questions about a binary, from all its members. */
public final class Interfaces {
    /** The linker and the C library's start-up files add these to a binary, and no program uses them. */
    private static final Set<String> ADDED_BY_LINKING =
            Set.of("_init", "_fini", "_start", "_IO_stdin_used", "_edata", "_end", "__bss_start");

    private static final Pattern SYSTEM_HEADER = Pattern.compile(
            "^/usr/(include|lib)/|/include/c\\+\\+/|/lib/(gcc|clang)/|^/usr/[^/]+-[^/]+/include/|<built-in>");
    private static final Pattern RUST_LIBRARY = Pattern.compile("^(core|alloc|std)::|^[^:]*$|^[&*(<]");

    /** A mangled symbol of Rust is no part of an interface: it changes with every build. */
    private static final Pattern RUST_SYMBOL = Pattern.compile("_ZN.*17h[0-9a-f]{16}E|_R[CMNXYI].*\\d.*");

    private final List<Member> members;

    /** Layouts and exports share it, so that the pointers in one name the definitions in the other. */
    private final Catalog whole;

    public Interfaces(List<Member> members) {
        this.members = List.copyOf(members);
        this.whole = catalog(Reach.ALL);
    }

    /** The platform of the first unit that is not in assembly language. */
    public CPlacer platform() {
        return members.stream()
                .filter(member -> member.hasDebugInformation() && member.usual().isRead())
                .findFirst()
                .orElse(members.get(0))
                .usual()
                .platform();
    }

    /** Whether a function is opaque only because nothing describes it. */
    public static boolean lacksEntry(ApiFunction function) {
        return function.type() instanceof OpaqueType unknown && unknown.reason().equals(Symbols.NO_ENTRY);
    }

    /** The exported functions, and if asked the local ones too. */
    public List<ApiFunction> functions(boolean withLocal) {
        return functions(withLocal, symbol -> true, (symbol, name) -> true);
    }

    /** The functions with a name or a symbol. Local ones count only if none is exported. */
    public List<ApiFunction> functions(String wanted) {
        // A mangled symbol holds the function's own name, unless that is a constructor's or an operator's.
        String last = StringUtils.substringBefore(wanted.substring(wanted.lastIndexOf(':') + 1), '@');
        String mangled = last.matches("(?!operator)\\w+") && StringUtils.countMatches(wanted, last) == 1
                ? last.length() + last
                : "";
        Predicate<Symbol> mayMatch = symbol -> symbol.name().equals(last)
                || (symbol.name().startsWith("_") && symbol.name().contains(mangled));
        NameTest matches = (symbol, name) -> wanted.equals(name)
                || wanted.equals(symbol.name())
                || wanted.replace("@@", "@").equals(symbol.versioned());
        List<ApiFunction> exported = functions(false, mayMatch, matches);
        return exported.isEmpty() ? functions(true, mayMatch, matches) : exported;
    }

    private interface NameTest {
        boolean accepts(Symbol symbol, String name);
    }

    private List<ApiFunction> functions(boolean withLocal, Predicate<Symbol> mayMatch, NameTest wanted) {
        Catalog catalog = catalog(Reach.NONE);
        List<ApiFunction> functions = new ArrayList<>();
        for (Member member : members) {
            List<Symbol> exported = offered(member);
            List<Symbol> all = new ArrayList<>(exported);
            all.addAll(withLocal ? local(member, exported) : List.of());
            for (int index = 0; index < all.size(); index++) {
                Symbol symbol = all.get(index);
                if (symbol.isFunction() && mayMatch.test(symbol)) {
                    Found found = member.index().function(symbol);
                    if (wanted.accepts(
                            symbol,
                            found == null ? symbol.name() : Symbols.nameOf(symbol, found.entry(), found.build()))) {
                        functions.add(new Symbols(member, catalog)
                                .function(symbol, found, usualLabel(symbol), index >= exported.size()));
                    }
                }
            }
        }
        return functions;
    }

    /** All that is exported, where a symbol has its version in its label only if that is not the default one. */
    public Api exports() {
        return exports(whole, Interfaces::usualLabel);
    }

    /** What the users of a release see of this one. Each symbol has the label under which they bind to it. */
    public Api exportsToUsersOf(Interfaces release) {
        Set<String> unversioned = new HashSet<>();
        for (Member member : release.members) {
            offered(member).stream()
                    .filter(symbol -> symbol.version().isEmpty())
                    .forEach(symbol -> unversioned.add(symbol.name()));
        }
        // A reference with no version binds to a library's first version of the symbol, or else to the default one.
        Set<String> inFirstVersion = new HashSet<>();
        for (Member member : members) {
            offered(member).stream()
                    .filter(Symbol::isInFirstVersion)
                    .forEach(symbol -> inFirstVersion.add(symbol.name()));
        }
        return exports(catalog(Reach.PUBLIC), symbol -> {
            boolean isBound = inFirstVersion.contains(symbol.name()) ? symbol.isInFirstVersion() : symbol.isDefault();
            return isBound && unversioned.contains(symbol.name()) ? symbol.name() : symbol.versioned();
        });
    }

    private Api exports(Catalog catalog, Function<Symbol, String> labels) {
        List<ApiFunction> functions = new ArrayList<>();
        List<ApiVariable> variables = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (Member member : members) {
            Symbols symbols = new Symbols(member, catalog);
            for (Symbol symbol : offered(member)) {
                // Several members of an archive may define one weak symbol.
                boolean isFirst = seen.add(symbol.versioned());
                if (!isFirst || RUST_SYMBOL.matcher(symbol.name()).matches()) {
                    continue;
                }
                if (symbol.isFunction()) {
                    functions.add(
                            symbols.function(symbol, member.index().function(symbol), labels.apply(symbol), false));
                } else {
                    variables.add(symbols.variable(symbol, member.index().variable(symbol), labels.apply(symbol)));
                }
            }
        }
        return api(functions, variables, List.of(), catalog);
    }

    /** What the binary uses and does not define, as far as its debug information declares that. */
    public Api imports() {
        Catalog catalog = catalog(Reach.ALL);
        RustImports found = new RustImports();
        for (Member member : members) {
            found.addAll(member, catalog);
            Symbols symbols = new Symbols(member, catalog);
            for (Symbol symbol : member.linkSymbols()) {
                Found function = symbol.isDefined() ? null : member.index().declaration(symbol.name());
                Entry variable = symbol.isDefined() ? null : member.index().variable(symbol);
                if (function != null) {
                    found.functions.add(symbols.function(symbol, function, symbol.name(), false));
                } else if (variable != null) {
                    found.variables.add(symbols.variable(symbol, variable, symbol.name()));
                }
            }
        }
        return api(found.functions, found.variables, found.constants, catalog);
    }

    private Api api(
            List<ApiFunction> functions, List<ApiVariable> variables, List<ApiConstant> constants, Catalog catalog) {
        Map<String, CType> types = catalog.types();
        return new Api(platform(), functions, variables, constants, types, catalog.lines(), Set.of(), List.of());
    }

    /** The layouts of the named types, each once however many units define it. */
    public List<TypeLayout> layouts(Predicate<String> wanted, boolean withSystemTypes) {
        List<TypeLayout> layouts = new ArrayList<>();
        Set<Long> seen = new HashSet<>();
        for (Member member : members) {
            member.units().forEach((unit, build) -> {
                Types types = build.types(whole, build.platform());
                // A class's own typedefs, such as value_type, are many and tell nothing new.
                for (Entry type :
                        build.isRead() ? unit.outline().types(build.language() == Language.C) : List.<Entry>of()) {
                    String name = isListed(type) ? Names.of(type, build.language()) : "";
                    if (!name.isEmpty()
                            && wanted.test(name)
                            && seen.add(types.fingerprint(type))
                            && (withSystemTypes || !isSystems(type, name, build.language()))) {
                        CType converted = types.definition(type);
                        if (converted.isComplete() || type.tag() != Tag.TYPEDEF) {
                            layouts.add(TypeLayout.of(name, converted));
                        }
                    }
                }
            });
        }
        return layouts;
    }

    private static boolean isListed(Entry type) {
        if (type.tag() != Tag.TYPEDEF) {
            return type.has(Attribute.BYTE_SIZE) && !type.is(Attribute.DECLARATION);
        }
        Entry named = type.plainType();
        return named != null && !named.is(Attribute.DECLARATION);
    }

    private static boolean isSystems(Entry type, String name, Language language) {
        if (language == Language.RUST) {
            return RUST_LIBRARY.matcher(name).find();
        }
        SourceLine line = type.declaredAt();
        return line.line() == 0 || SYSTEM_HEADER.matcher(line.file()).find();
    }

    private Catalog catalog(Reach reach) {
        return new Catalog(reach, language -> {
            List<Entry> definitions = new ArrayList<>();
            for (Member member : members) {
                member.units().forEach((unit, build) -> {
                    for (Entry type :
                            build.language() == language ? unit.outline().entries(Tag::isRecord) : List.<Entry>of()) {
                        if (!type.is(Attribute.DECLARATION) && !type.has(Attribute.SIGNATURE)) {
                            definitions.add(type);
                        }
                    }
                });
            }
            return definitions;
        });
    }

    private static String usualLabel(Symbol symbol) {
        return symbol.isDefault() ? symbol.name() : symbol.versioned();
    }

    /** In order of address, which keeps the functions of a unit together, and mostly in the order of its source. */
    private static List<Symbol> offered(Member member) {
        return member.linkSymbols().stream()
                .filter(symbol -> symbol.isDefined() && !ADDED_BY_LINKING.contains(symbol.name()))
                .sorted(Comparator.comparingLong(Symbol::address))
                .toList();
    }

    private static List<Symbol> local(Member member, List<Symbol> exported) {
        Set<String> known = new HashSet<>();
        exported.forEach(symbol -> known.add(symbol.name() + " " + symbol.address()));
        return member.staticSymbols().stream()
                .filter(symbol -> symbol.isFunction()
                        && !symbol.name().contains(".cold")
                        && !ADDED_BY_LINKING.contains(symbol.name()))
                .filter(symbol -> known.add(symbol.name() + " " + symbol.address()))
                .toList();
    }
}
