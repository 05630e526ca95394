package dev.abikit.core.mismatch;

import dev.abikit.core.api.Api;
import dev.abikit.core.api.ApiConstant;
import dev.abikit.core.api.ApiFunction;
import dev.abikit.core.api.ApiVariable;
import dev.abikit.core.api.SourceLine;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.FunctionType;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.mismatch.Comparison.Strictness;
import dev.abikit.core.mismatch.Difference.Kind;
import dev.abikit.core.mismatch.Judge.Question;
import dev.abikit.core.mismatch.Verdict.Entity;
import dev.abikit.core.mismatch.Verdict.Outcome;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/** Says whether a program that was built against one version of a library still works with another. */
public final class Diff {
    /** A function, variable or constant of one version. */
    private record Item<T>(T declaration, String name, SourceLine line) {}

    private final Judge judge;
    private final Party old;
    private final Party current;
    private final TypePairs types;

    private Diff(Api oldVersion, Api newVersion, Predicate<String> ignored) {
        this.judge = new Judge(Question.UPGRADE, ignored);
        this.old = new Party(oldVersion, Use.Kind.PROTOTYPE);
        this.current = new Party(newVersion, Use.Kind.PROTOTYPE);
        this.types = judge.between(current, old);
    }

    /** Judges what the old version {@linkplain Api#isOwn owns}: its functions, variables and constants, then what was added. */
    public static Report of(Api oldVersion, Api newVersion) {
        return of(oldVersion, newVersion, name -> false);
    }

    /**
     * Judges two versions, and accepts some known changes.
     *
     * @param ignored is asked about the name of each symbol, constant and type that breaks or cannot be judged
     */
    public static Report of(Api oldVersion, Api newVersion, Predicate<String> ignored) {
        return new Diff(oldVersion, newVersion, ignored).report();
    }

    /**
     * Judges whether two configurations read one source alike: each type, or type of a function, against the other's of its name.
     * Neither side is older, so no change is excused. Callbacks are followed, and pointers to data are not.
     */
    public static Report ofTypes(Api first, Map<String, CType> inFirst, Api second, Map<String, CType> inSecond) {
        Judge judge = new Judge(Question.SAMENESS, name -> false);
        TypePairs types = judge.between(new Party(second, Use.Kind.PROTOTYPE), new Party(first, Use.Kind.PROTOTYPE));
        inFirst.forEach((name, type) -> {
            CType other = inSecond.get(name);
            if (other != null) {
                Use unplaced = new Use(Use.Kind.PROTOTYPE, new SourceLine(name, 0));
                Node node = judge.node(name, unplaced, unplaced);
                types.compare(node, "", other, type, Flow.BOTH_WAYS);
                judge.add(Entity.TYPE, name, node);
            }
        });
        return judge.report(second.platform().spec().triple().text(), List.of(first, second), List.of(), List.of());
    }

    private Report report() {
        Runnable functions = judgeOld(Entity.FUNCTION, Diff::functions, this::compareFunctions);
        Runnable variables = judgeOld(
                Entity.VARIABLE, Diff::variables, (own, other) -> Variables.compare(types, other.name(), own, other));
        Runnable constants = judgeOld(Entity.CONSTANT, Diff::constants, types.constants::compare);
        List.of(functions, variables, constants).forEach(Runnable::run);
        return judge.report(
                current.api.platform().spec().triple().text(), List.of(old.api, current.api), List.of(), List.of());
    }

    /** Hands the judge what the old version has, and returns the step that does so for what was added. */
    private <T> Runnable judgeOld(
            Entity entity, Function<Party, Map<String, Item<T>>> items, BiFunction<T, T, Node> compare) {
        Map<String, Item<T>> before = items.apply(old);
        Map<String, Item<T>> after = items.apply(current);
        before.forEach((key, item) -> {
            Item<T> kept = after.get(key);
            if (!old.api.isOwn(item.line)) {
                return;
            } else if (kept != null) {
                judge.add(entity, item.name, compare.apply(kept.declaration, item.declaration));
            } else if (item.declaration instanceof ApiConstant constant) {
                judge.addAbsent(entity, item.name, types.constants.compare(null, constant), Outcome.REMOVED);
            } else {
                // One version of a symbol may go while others stay.
                String name = key.startsWith(item.name + "@") ? key : item.name;
                judge.addAbsent(
                        entity,
                        name,
                        alone(new Item<>(item.declaration, name, item.line), Kind.MISSING, "it is removed"),
                        Outcome.REMOVED);
            }
        });
        return () -> after.forEach((key, item) -> {
            if (!before.containsKey(key) && current.api.isOwn(item.line)) {
                judge.addAbsent(entity, item.name, alone(item, Kind.HARMLESS, "it is added"), Outcome.ADDED);
            }
        });
    }

    private Node alone(Item<?> item, Kind kind, String sentence) {
        Node node = judge.node(item.name, old.use(item.line), old.use(item.line));
        node.note(kind, "", sentence);
        return node;
    }

    private Node compareFunctions(ApiFunction own, ApiFunction other) {
        Node node = judge.node(other.name(), current.use(own.declaredAt()), old.use(other.declaredAt()));
        boolean isCompared = own.type() instanceof FunctionType first
                && other.type() instanceof FunctionType second
                && types.calls.compareIfAlike(node, "", first, second, Flow.TO_USER);
        if (!isCompared) {
            placeAndCompare(node, own, other);
        }
        return node;
    }

    private void placeAndCompare(Node node, ApiFunction own, ApiFunction other) {
        try {
            Transfer function = Transfers.ofDeclaration(own);
            Transfer caller = Transfers.ofDeclaration(other);
            types.calls.compareFunctions(node, function, caller, Strictness.DECLARATION);
            if (caller.variadic() && !function.variadic() && !node.breaks()) {
                node.add(
                        Kind.PLACE,
                        "the ellipsis",
                        own.type(),
                        other.type(),
                        "the function no longer reads what follows it");
            }
            int stated = function.arguments().values.size()
                    + caller.arguments().values.size();
            if (function.statesArguments() != caller.statesArguments() && stated > 0) {
                node.note(
                        Kind.UNKNOWN,
                        "",
                        "one version declares it with no prototype, which says nothing of its arguments");
            }
            String symbol = function.call().symbol();
            if (!node.breaks()
                    && own.label().isEmpty()
                    && other.label().isEmpty()
                    && !symbol.equals(caller.call().symbol())) {
                node.add(new Conflict(
                        Kind.SYMBOL,
                        "the symbol",
                        Fact.of(symbol),
                        Fact.of(caller.call().symbol()),
                        "the linker no longer finds it"));
            }
        } catch (UnsupportedException refusal) {
            node.note(Kind.UNKNOWN, "", refusal.reason());
        }
    }

    private static Map<String, Item<ApiFunction>> functions(Party side) {
        Map<String, Item<ApiFunction>> items = new LinkedHashMap<>();
        for (ApiFunction function : side.api.functions()) {
            if (!function.isStatic()) {
                items.putIfAbsent(
                        side.key(function.name(), function.label()),
                        new Item<>(function, function.name(), function.declaredAt()));
            }
        }
        return items;
    }

    private static Map<String, Item<ApiVariable>> variables(Party side) {
        Map<String, Item<ApiVariable>> items = new LinkedHashMap<>();
        for (ApiVariable variable : side.api.variables()) {
            items.putIfAbsent(
                    side.key(variable.name(), variable.label()),
                    new Item<>(variable, variable.name(), variable.declaredAt()));
        }
        return items;
    }

    private static Map<String, Item<ApiConstant>> constants(Party side) {
        Map<String, Item<ApiConstant>> items = new LinkedHashMap<>();
        for (ApiConstant constant : side.api.constants()) {
            items.putIfAbsent(constant.name(), new Item<>(constant, constant.name(), constant.declaredAt()));
        }
        return items;
    }
}
