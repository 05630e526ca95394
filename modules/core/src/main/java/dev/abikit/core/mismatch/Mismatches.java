package dev.abikit.core.mismatch;

import dev.abikit.core.api.Api;
import dev.abikit.core.api.ApiConstant;
import dev.abikit.core.api.ApiFunction;
import dev.abikit.core.api.ApiVariable;
import dev.abikit.core.api.SourceLine;
import dev.abikit.core.cc.ModuleAssigner;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ir.CallSite;
import dev.abikit.core.ir.IrFunction;
import dev.abikit.core.ir.IrModule;
import dev.abikit.core.ir.Symbol;
import dev.abikit.core.mismatch.Joined.Sighting;
import dev.abikit.core.mismatch.Use.Kind;
import dev.abikit.core.mismatch.Verdict.Entity;
import dev.abikit.core.type.Name;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * Gathers the headers, binaries, bindings and modules of one target, joins what they declare by symbol, and says where they would
 * misunderstand each other. It belongs to one thread.
 */
public final class Mismatches {
    /** A variable, constant or type of one side. */
    private record Declared<T>(Party party, T declaration, SourceLine line) {}

    @FunctionalInterface
    private interface Rule<T> {
        Node compare(TypePairs types, String name, Declared<T> own, Declared<T> other);
    }

    private final List<Joined> inOrder = new ArrayList<>();
    private final Map<String, Joined> external = new HashMap<>();
    private final List<Party> parties = new ArrayList<>();
    private final Set<Party> bindings = new HashSet<>();
    private String target = "";
    private int inputs;

    /** No inputs yet. */
    public Mismatches() {}

    /** Whether Clang wrote a module. Of the common front ends, only Clang states the size of {@code wchar_t}. */
    public static boolean isFromClang(IrModule module) {
        return module.flags().containsKey("wchar_size");
    }

    /** The name by which a function of a module is joined on a platform: its symbol, less the prefix and the decoration. */
    public static String symbolOf(IrFunction function, CPlacer platform) {
        return Party.styleOf(platform).sourceName(function.name().text());
    }

    /** The name by which a function of an interface is joined. */
    public static String symbolOf(ApiFunction function) {
        return Party.key(Party.styleOf(function.platform()), function.name(), function.label());
    }

    /** Adds the declarations, definitions and calls of a module, which should have been read with its calls. */
    public Mismatches add(String file, IrModule module, ModuleAssigner assigner) {
        return add(file, module, assigner, symbol -> 0);
    }

    /** Adds the uses in a module of text, given the line of each symbol. */
    public Mismatches add(String file, IrModule module, ModuleAssigner assigner, ToIntFunction<Symbol> lines) {
        int input = begin(module.triple().orElse(""));
        Set<Name> visible = new HashSet<>();
        for (IrFunction function : module.functions()) {
            if (!function.symbol().linkage().isLocal()) {
                visible.add(function.name());
            }
        }
        Map<String, Joined> internal = new HashMap<>();
        for (IrFunction function : module.functions()) {
            if (function.isIntrinsic()) {
                continue;
            }
            Symbol symbol = function.symbol();
            Body body = new Body(module, assigner, function);
            Function<Name, Joined> joined = name -> join(body.key(name), visible.contains(name) ? external : internal);
            SourceLine line = new SourceLine(file, lines.applyAsInt(symbol));
            Use own = new Use(symbol.isDefined() ? Kind.DEFINITION : Kind.DECLARATION, line);
            joined.apply(function.name()).add(new Sighting(own, input, null, false, body::entry));
            Use use = new Use(Kind.CALL, line, Optional.of(function.name().toString()));
            // The readers give repeated calls one object.
            Set<CallSite> seen = Collections.newSetFromMap(new IdentityHashMap<>());
            for (CallSite call : function.calls()) {
                if (call.callee().isPresent() && seen.add(call)) {
                    joined.apply(call.callee().get()).add(new Sighting(use, input, null, true, () -> body.call(call)));
                }
            }
        }
        return this;
    }

    /** Adds what a header declares, but for its {@code static} functions. */
    public Mismatches add(Api header) {
        return add(header, Kind.PROTOTYPE);
    }

    /**
     * Adds an interface in a role. Of two sides, that whose role comes first provides, and the other relies on it. The types that a
     * binding defines are held against those of the same name too.
     */
    public Mismatches add(Api api, Kind role) {
        Party party = new Party(api, role);
        add(party);
        if (role.compareTo(Kind.PROTOTYPE) > 0) {
            bindings.add(party);
        }
        return this;
    }

    /** Adds what a compiled file defines or declares. Its types are compared only where a symbol leads to them. */
    public Mismatches addBinary(Api api, Kind role) {
        add(new Party(api, role));
        return this;
    }

    private void add(Party party) {
        Api api = party.api;
        int input = begin(api.platform().spec().triple().text());
        parties.add(party);
        for (ApiFunction function : api.functions()) {
            if (function.isStatic()) {
                continue;
            }
            Joined joined = join(party.key(function.name(), function.label()), external);
            Use use = party.use(function.declaredAt());
            boolean isOneCall = !function.variableArguments().isEmpty();
            if (!isOneCall || party.role == Kind.PROTOTYPE) {
                joined.add(new Sighting(use, input, party, false, () -> Transfers.ofDeclaration(function)));
            }
            if (isOneCall) {
                joined.add(new Sighting(
                        use, input, party, true, () -> Transfers.of(function.prototype(), function.platform())));
            }
        }
    }

    private int begin(String triple) {
        target = target.isEmpty() ? triple : target;
        return inputs++;
    }

    private Joined join(String key, Map<String, Joined> scope) {
        return scope.computeIfAbsent(key, unseen -> {
            inOrder.add(new Joined(key));
            return inOrder.get(inOrder.size() - 1);
        });
    }

    /** The verdicts of the {@link #report()}. */
    public List<Verdict> verdicts() {
        return report().verdicts();
    }

    /** Judges each symbol that has a counterpart: the functions in order of first appearance, then the rest. */
    public Report report() {
        return report(name -> true);
    }

    /** Judges the symbols whose names are wanted. */
    public Report report(Predicate<String> wanted) {
        Judge judge = new Judge(Judge.Question.FIT, name -> false);
        List<String> unmatched = new ArrayList<>();
        List<String> untyped = new ArrayList<>();
        for (Joined function : inOrder) {
            if (!wanted.test(function.name)) {
                continue;
            }
            boolean isJudged = judged(function, judge);
            if (isJudged ? function.hasUnfollowedPointers() : function.isOwn()) {
                (isJudged ? untyped : unmatched).add(function.name);
            }
        }
        Map<String, List<Declared<ApiVariable>>> variables = new LinkedHashMap<>();
        Map<String, List<Declared<ApiConstant>>> constants = new LinkedHashMap<>();
        Map<String, List<Declared<CType>>> types = new LinkedHashMap<>();
        List<Party> byRole = parties.stream()
                .sorted(Comparator.comparing(party -> party.role))
                .toList();
        // A header has thousands of constants and types, and most meet nothing.
        boolean comparesConstants = byRole.stream()
                        .filter(party -> !party.api.constants().isEmpty())
                        .count()
                > 1;
        Set<String> typesOfBindings = new HashSet<>();
        bindings.forEach(party -> typesOfBindings.addAll(party.api.typeLines().keySet()));
        for (Party party : byRole) {
            party.api
                    .variables()
                    .forEach(each ->
                            file(variables, party.key(each.name(), each.label()), party, each, each.declaredAt()));
            if (comparesConstants) {
                party.api.constants().forEach(each -> file(constants, each.name(), party, each, each.declaredAt()));
            }
            if (!typesOfBindings.isEmpty()) {
                fileTypes(party, typesOfBindings, types);
            }
        }
        judgeAll(
                Entity.VARIABLE,
                variables,
                wanted,
                judge,
                unmatched,
                (pairs, name, own, other) -> Variables.compare(pairs, name, own.declaration, other.declaration));
        judgeAll(
                Entity.CONSTANT,
                constants,
                wanted,
                judge,
                new ArrayList<>(),
                (pairs, name, own, other) -> pairs.constants.compare(own.declaration, other.declaration));
        judgeAll(Entity.TYPE, types, wanted, judge, new ArrayList<>(), Mismatches::compareTypes);
        return judge.report(target, parties.stream().map(party -> party.api).toList(), unmatched, untyped);
    }

    /** That a module calls a function as it declares it says nothing of other inputs, so beside them it is no verdict. */
    private boolean judged(Joined function, Judge judge) {
        boolean hasCounterpart = function.hasCounterpart();
        if (!hasCounterpart && !function.isCalledInItsModule()) {
            return false;
        }
        Node root = function.compare(judge);
        boolean counts = hasCounterpart || inputs == 1 || !root.outgoing.isEmpty();
        if (counts) {
            judge.add(Entity.FUNCTION, function.name, root);
        }
        return counts;
    }

    private static <T> void file(
            Map<String, List<Declared<T>>> all, String key, Party party, T declaration, SourceLine line) {
        all.computeIfAbsent(key, unseen -> new ArrayList<>(1)).add(new Declared<>(party, declaration, line));
    }

    /** Only a binding's types are meant to be those of their name. Two C files may each have a struct of their own. */
    private void fileTypes(Party party, Set<String> ofBindings, Map<String, List<Declared<CType>>> types) {
        party.api.types().forEach((name, type) -> {
            SourceLine line = ofBindings.contains(name) ? party.api.typeLines().get(name) : null;
            boolean provides = party.role.compareTo(Kind.PROTOTYPE) <= 0;
            if (line != null && (types.containsKey(name) ? bindings.contains(party) : provides)) {
                file(types, name, party, type, line);
            }
        });
    }

    private static Node compareTypes(TypePairs types, String name, Declared<CType> own, Declared<CType> other) {
        Node node = types.judge.node(name, own.party.use(own.line), other.party.use(other.line));
        types.compare(node, "", own.declaration, other.declaration, Flow.BOTH_WAYS);
        return node;
    }

    private static <T> void judgeAll(
            Entity entity,
            Map<String, List<Declared<T>>> all,
            Predicate<String> wanted,
            Judge judge,
            List<String> unmatched,
            Rule<T> rule) {
        all.forEach((key, sides) -> {
            String name = Joined.nameOf(key);
            Declared<T> own = sides.get(0);
            List<Declared<T>> others = sides.stream()
                    .filter(other -> !other.party.equals(own.party)
                            && !other.party.use(other.line).equals(own.party.use(own.line)))
                    .toList();
            if (sides.stream().noneMatch(side -> side.party.api.isOwn(side.line)) || !wanted.test(name)) {
                return;
            } else if (others.isEmpty()) {
                unmatched.add(name);
                return;
            }
            Node root = judge.node(name, own.party.use(own.line), own.party.use(own.line));
            others.forEach(
                    other -> root.leadsTo("", rule.compare(judge.between(own.party, other.party), name, own, other)));
            judge.add(entity, name, root);
        });
    }
}
