package dev.abikit.core.mismatch;

import dev.abikit.core.api.Api;
import dev.abikit.core.ctype.CompilerRelease;
import dev.abikit.core.guard.Limit;
import dev.abikit.core.mismatch.Difference.Kind;
import dev.abikit.core.mismatch.Verdict.Entity;
import dev.abikit.core.mismatch.Verdict.Outcome;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;

/**
 * Compares the pairs that it is handed, and all that they reach, and then gives each symbol its verdict. The pairs form a graph
 * in which a pair of types appears once, so cycles end. They wait in a queue, so types may nest to any depth.
 */
final class Judge {
    private static final int NEAREST_CAUSES = 4;

    /** What is asked of two sides, which decides how strict the rules are. */
    enum Question {
        /** Does a binding fit? It may leave out constants, and may describe an aggregate as mere bytes. */
        FIT,
        /** Does a program built against the old version work with the new one? */
        UPGRADE,
        /** Do two configurations read one declaration alike? Data behind a pointer has a verdict of its own. */
        SAMENESS
    }

    /**
     * Something that gets a verdict.
     *
     * @param absence {@link Outcome#REMOVED} or {@link Outcome#ADDED}, if one side lacks it
     */
    record Symbol(Entity entity, String name, Node node, Optional<Outcome> absence) {}

    /** A difference in how a value travels, which says nothing new if the value's type is reported. */
    private record Echo(Node call, Difference difference, Node type) {}

    final Question question;
    private final Predicate<String> ignored;
    private final List<Symbol> symbols = new ArrayList<>();
    private final List<Node> nodes = new ArrayList<>();
    private final List<Echo> echoes = new ArrayList<>();
    private final Deque<Runnable> pending = new ArrayDeque<>();
    private final Map<List<Party>, TypePairs> parties = new HashMap<>();
    private int typePairs;

    /** Starts with no pairs. Only the names of what breaks or cannot be told are tested against {@code ignored}. */
    Judge(Question question, Predicate<String> ignored) {
        this.question = question;
        this.ignored = ignored;
    }

    TypePairs between(Party provider, Party user) {
        return parties.computeIfAbsent(List.of(provider, user), unseen -> new TypePairs(this, provider, user));
    }

    Node node(String cause, Use function, Use other) {
        Node node = new Node(cause, function, other);
        nodes.add(node);
        return node;
    }

    /** Asks for a verdict on all that a pair reaches. */
    void add(Entity entity, String name, Node pair) {
        symbols.add(new Symbol(entity, name, pair, Optional.empty()));
    }

    void addAbsent(Entity entity, String name, Node pair, Outcome absence) {
        symbols.add(new Symbol(entity, name, pair, Optional.of(absence)));
    }

    /** Queues the comparison of a new pair of types, and tells whether the limit allows it. */
    boolean later(Runnable comparison) {
        return ++typePairs <= Limit.TYPE_PAIRS.maximum() && pending.add(comparison);
    }

    void noteEcho(Node call, Difference difference, Node type) {
        echoes.add(new Echo(call, difference, type));
    }

    /** Whether a name, with or without its {@code struct}, {@code union} or {@code enum}, is to be ignored. */
    boolean ignores(String name) {
        return ignored.test(name) || (name.contains(" ") && ignored.test(StringUtils.substringAfter(name, ' ')));
    }

    Report report(String target, List<Api> inputs, List<String> unmatched, List<String> untyped) {
        while (!pending.isEmpty()) {
            pending.remove().run();
        }
        echoes.stream()
                .filter(echo -> echo.type.breaks())
                .toList()
                .forEach(echo -> echo.call.differences.remove(echo.difference));
        List<Node> differing = new ArrayList<>();
        for (Node node : nodes) {
            if (!node.differences.isEmpty()) {
                acceptIfIgnored(node);
                differing.add(node);
            }
        }
        Reach breaks = new Reach(differing, Kind::breaks, NEAREST_CAUSES);
        Reach doubts = new Reach(differing, Kind.UNKNOWN::equals, 1);
        Reach changes = new Reach(differing, kind -> true, 1);
        List<Verdict> verdicts = new ArrayList<>();
        List<Symbol> reported = new ArrayList<>();
        for (Symbol symbol : symbols) {
            Node node = symbol.node;
            if (!changes.includes(node)) {
                verdicts.add(new Verdict(symbol.entity, symbol.name, Outcome.AGREES, List.of(), Optional.empty()));
                continue;
            }
            if ((breaks.includes(node) || doubts.includes(node)) && ignores(symbol.name)) {
                verdicts.add(new Verdict(symbol.entity, symbol.name, Outcome.COMPATIBLE, List.of(), Optional.empty()));
                continue;
            }
            Optional<String> doubt = doubts.from(node).stream().findFirst().map(Difference::consequence);
            Outcome outcome = breaks.includes(node)
                    ? symbol.absence.orElse(Outcome.DIFFERS)
                    : doubt.isPresent()
                            ? Outcome.UNSUPPORTED
                            : question == Question.UPGRADE
                                    ? symbol.absence
                                            .filter(Outcome.ADDED::equals)
                                            .orElse(Outcome.COMPATIBLE)
                                    : Outcome.AGREES;
            verdicts.add(new Verdict(symbol.entity, symbol.name, outcome, once(breaks.from(node)), doubt));
            reported.add(symbol);
        }
        List<CompilerRelease> compilers = inputs.stream()
                .map(api -> api.platform().dataModel().release())
                .distinct()
                .toList();
        return new Report(
                target,
                compilers,
                question == Question.UPGRADE,
                verdicts,
                new Causes(reported).findings(),
                unmatched,
                untyped);
    }

    private void acceptIfIgnored(Node node) {
        Predicate<Difference> counts = one -> one.kind().breaks() || one.kind() == Kind.UNKNOWN;
        if (node.differences.stream().anyMatch(counts) && ignores(node.cause)) {
            node.differences.replaceAll(one -> counts.test(one) ? one.withKind(Kind.ACCEPTED) : one);
        }
    }

    /** A type that travels both ways gives its differences twice. */
    private static List<Difference> once(List<Difference> differences) {
        Map<List<Object>, Difference> distinct = new LinkedHashMap<>();
        differences.forEach(one -> distinct.putIfAbsent(
                List.of(
                        one.subject(),
                        one.consequence(),
                        one.other().use(),
                        one.other().has()),
                one));
        return List.copyOf(distinct.values());
    }
}
