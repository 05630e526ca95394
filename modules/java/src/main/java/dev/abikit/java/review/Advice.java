package dev.abikit.java.review;

import dev.abikit.core.api.Api;
import dev.abikit.core.ctype.AliasType;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.QualifiedType;
import dev.abikit.core.ctype.ScalarType;
import dev.abikit.core.mismatch.Difference;
import dev.abikit.core.mismatch.Difference.Kind;
import dev.abikit.core.mismatch.Report;
import dev.abikit.core.mismatch.Report.Finding;
import dev.abikit.core.mismatch.Use;
import dev.abikit.core.mismatch.Verdict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Ends each difference in a value's type with the Java declaration that is right on all the platforms. */
public final class Advice {
    private static final Set<Kind> OF_TYPES = Set.of(Kind.PLACE, Kind.SIZE, Kind.CLASS);

    private final List<Reading> readings;

    /** For each place in the bindings that differs, its C type on each platform where it does. */
    private final Map<List<Object>, Map<Integer, CType>> reported = new HashMap<>();

    private Advice(List<Report> reports, List<Reading> readings) {
        this.readings = readings;
        for (int platform = 0; platform < reports.size(); platform++) {
            for (Verdict verdict : reports.get(platform).verdicts()) {
                note(platform, verdict.symbol(), verdict.differences());
            }
            for (Finding finding : reports.get(platform).findings()) {
                note(platform, finding.cause(), finding.differences());
            }
        }
    }

    private void note(int platform, String symbol, List<Difference> differences) {
        for (Difference one : differences) {
            one.function()
                    .type()
                    .ifPresent(type -> reported.computeIfAbsent(placeOf(symbol, one), key -> new HashMap<>())
                            .putIfAbsent(platform, type));
        }
    }

    /** Takes a report for each reading. */
    public static List<Report> addTo(List<Report> reports, List<Reading> readings) {
        Advice advice = new Advice(reports, readings);
        return reports.stream().map(advice::addTo).toList();
    }

    /** Lines cannot tell two methods apart: a class file has none for them, and C's differ between platforms. */
    private static List<Object> placeOf(String symbol, Difference one) {
        return List.of(symbol, one.other().use(), one.function().use().at().file(), one.subject());
    }

    private Report addTo(Report report) {
        List<Verdict> verdicts = report.verdicts().stream()
                .map(old -> new Verdict(
                        old.entity(),
                        old.symbol(),
                        old.outcome(),
                        addTo(old.symbol(), old.differences()),
                        old.unsupported()))
                .toList();
        List<Finding> findings = report.findings().stream()
                .map(old -> new Finding(old.cause(), old.path(), old.affected(), addTo(old.cause(), old.differences())))
                .toList();
        return new Report(
                report.target(), report.compilers(), false, verdicts, findings, report.unmatched(), report.untyped());
    }

    private List<Difference> addTo(String symbol, List<Difference> differences) {
        return differences.stream()
                .map(one -> adviceFor(symbol, one)
                        .map(advice -> new Difference(
                                one.kind(),
                                one.subject(),
                                one.function(),
                                one.other(),
                                one.consequence() + "; use " + advice))
                        .orElse(one))
                .toList();
    }

    private Optional<String> adviceFor(String symbol, Difference one) {
        if (!OF_TYPES.contains(one.kind())
                || one.other().use().kind() != Use.Kind.SIGNLESS_BINDING
                || one.function().type().isEmpty()
                || one.other().type().isEmpty()) {
            return Optional.empty();
        }
        CType declared = one.function().type().get();
        List<Declarations.Need> needs = new ArrayList<>();
        for (int i = 0; i < readings.size(); i++) {
            Api provider = readings.get(i).provider();
            Optional.ofNullable(reported.getOrDefault(placeOf(symbol, one), Map.of())
                            .get(i))
                    .or(() -> asDeclaredIn(provider, declared))
                    .ifPresent(type -> needs.add(
                            new Declarations.Need(type, provider.platform().dataModel())));
        }
        return Declarations.of(symbol, one.other().type().get(), one.subject().endsWith("its target"))
                .toMeet(needs, one.other().type().get());
    }

    /** What a type's spelling means on another platform. */
    private static Optional<CType> asDeclaredIn(Api provider, CType type) {
        if (type instanceof QualifiedType qualified) {
            return asDeclaredIn(provider, qualified.type());
        }
        if (type instanceof AliasType typedef) {
            return Optional.ofNullable(provider.types().get(typedef.name()))
                    .or(() -> provider.platform().dataModel().standardTypedef(typedef.name()));
        }
        if (type instanceof ScalarType scalar) {
            return Optional.of(provider.platform().dataModel())
                    .filter(model -> model.has(scalar.kind()))
                    .map(model -> model.scalar(scalar.kind()));
        }
        return Optional.of(type);
    }
}
