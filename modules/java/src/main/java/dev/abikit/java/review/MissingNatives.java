package dev.abikit.java.review;

import dev.abikit.core.api.ApiFunction;
import dev.abikit.core.mismatch.Difference;
import dev.abikit.core.mismatch.Difference.Side;
import dev.abikit.core.mismatch.Report;
import dev.abikit.core.mismatch.Report.Finding;
import dev.abikit.core.mismatch.Use;
import dev.abikit.core.mismatch.Verdict;
import dev.abikit.core.mismatch.Verdict.Entity;
import dev.abikit.core.mismatch.Verdict.Outcome;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Gives a verdict to each {@code native} method that has no function, if the C side implements others of its class. A
 * class with no function at all may belong to another library, and so only has no counterpart.
 */
public final class MissingNatives {
    /** The class ends at the last underscore that is no escape, before any types of an overload. */
    private static final Pattern CLASS_OF_SYMBOL = Pattern.compile("(Java_(?:(?!__(?![01])).)*)_(?![0-3_]|$)");

    private static final String REGISTERED =
            "it has no function of its name, and the library may register one under another name";

    private MissingNatives() {}

    public static Report addTo(Report report, Reading reading) {
        if (reading.bindings().functions().stream()
                .noneMatch(method -> classOf(method.name()).isPresent())) {
            return report;
        }
        Map<String, ApiFunction> siblings = new HashMap<>();
        reading.provider()
                .functions()
                .forEach(function -> classOf(function.name()).ifPresent(type -> siblings.putIfAbsent(type, function)));
        boolean mayRegister = Registration.isPossibleIn(reading.provider());
        List<Verdict> verdicts = new ArrayList<>(report.verdicts());
        List<Finding> findings = new ArrayList<>(report.findings());
        Set<String> unmatched = new LinkedHashSet<>(report.unmatched());
        for (ApiFunction method : reading.bindings().functions()) {
            String name = method.name();
            Optional<String> type = classOf(name);
            Optional<ApiFunction> sibling = type.map(siblings::get);
            if (type.isPresent() && mayRegister && unmatched.remove(name)) {
                verdicts.add(
                        new Verdict(Entity.FUNCTION, name, Outcome.UNSUPPORTED, List.of(), Optional.of(REGISTERED)));
            } else if (sibling.isPresent() && unmatched.remove(name)) {
                List<Difference> missing = List.of(missing(method, sibling.get()));
                verdicts.add(new Verdict(Entity.FUNCTION, name, Outcome.DIFFERS, missing, Optional.empty()));
                findings.add(new Finding(name, Optional.empty(), OptionalInt.of(1), missing));
            }
        }
        return new Report(
                report.target(),
                report.compilers(),
                false,
                verdicts,
                findings,
                List.copyOf(unmatched),
                report.untyped());
    }

    private static Optional<String> classOf(String symbol) {
        if (!symbol.startsWith("Java_")) {
            return Optional.empty();
        }
        Matcher matcher = CLASS_OF_SYMBOL.matcher(symbol);
        return matcher.lookingAt() ? Optional.of(matcher.group(1)) : Optional.empty();
    }

    private static Difference missing(ApiFunction method, ApiFunction sibling) {
        return new Difference(
                Difference.Kind.MISSING,
                "its function",
                new Side(
                        new Use(Use.Kind.PROTOTYPE, sibling.declaredAt(), Optional.empty()),
                        "only other methods of the class",
                        Optional.empty()),
                new Side(
                        new Use(Use.Kind.SIGNLESS_BINDING, method.declaredAt(), Optional.empty()),
                        "a native method",
                        Optional.of(method.type())),
                "there is none, so a call throws UnsatisfiedLinkError unless one was registered");
    }
}
