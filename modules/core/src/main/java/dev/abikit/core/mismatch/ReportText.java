package dev.abikit.core.mismatch;

import dev.abikit.core.mismatch.Difference.Side;
import dev.abikit.core.mismatch.Report.Finding;
import dev.abikit.core.mismatch.Verdict.Entity;
import dev.abikit.core.mismatch.Verdict.Outcome;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;

/** The table of one or more reports: what breaks, what could not be judged, what changed harmlessly, and the counts. */
final class ReportText {
    /** One member that is added moves all the later ones, and a wrong declaration makes each of its calls wrong. */
    private static final int MOST_LINES = 4;

    private static final int MOST_NAMES = 8;
    private static final int MOST_FINDINGS = 5000;

    /** A finding as the first target has it, and all the targets on which it holds. */
    private record Merged(Finding finding, Set<String> targets) {}

    private final List<Report> reports;
    private final boolean ofVersions;
    private final StringBuilder text = new StringBuilder();

    ReportText(List<Report> reports) {
        this.reports = reports;
        this.ofVersions = reports.stream().anyMatch(Report::ofVersions);
        List<Merged> findings = merged();
        List<Merged> breaks =
                findings.stream().filter(each -> each.finding.breaks()).toList();
        breaks.stream().limit(MOST_FINDINGS).forEach(ofVersions ? this::addBreak : this::addMismatch);
        if (breaks.size() > MOST_FINDINGS) {
            line("and " + count(breaks.size() - MOST_FINDINGS, "more finding") + ", which --json lists");
        }
        addUnsupported();
        addHarmless(findings);
        addNames("no counterpart", Report::unmatched);
        addNames("pointers not followed, since LLVM IR has no types for them", Report::untyped);
        reports.forEach(report -> line((reports.size() > 1 ? report.target() + ": " : "") + summary(report)));
    }

    /** Offsets and registers vary between targets, so a finding is known by its cause and, for a call, by which values differ. */
    private List<Merged> merged() {
        Map<List<Object>, Merged> merged = new LinkedHashMap<>();
        for (Report report : reports) {
            for (Finding finding : report.findings()) {
                boolean isOfAType =
                        ofVersions || finding.differences().get(0).subject().startsWith(finding.cause());
                List<String> subjects = isOfAType
                        ? List.of()
                        : finding.differences().stream()
                                .map(Difference::subject)
                                .distinct()
                                .toList();
                merged.computeIfAbsent(
                                List.of(finding.cause(), finding.breaks(), subjects),
                                unseen -> new Merged(finding, new LinkedHashSet<>()))
                        .targets
                        .add(report.target());
            }
        }
        return List.copyOf(merged.values());
    }

    private void addBreak(Merged merged) {
        Finding finding = merged.finding;
        Difference first = finding.differences().get(0);
        boolean isGone = first.kind() == Difference.Kind.MISSING
                && first.function().use().equals(first.other().use());
        if (isGone
                && finding.differences().size() == 1
                && finding.path().isEmpty()
                && !first.subject().contains(".")) {
            line(finding.cause() + " is removed" + on(merged.targets));
            line("  old: " + first.other().use().at());
            line("");
            return;
        }
        line(finding.cause() + " breaks" + on(merged.targets));
        line("  old: " + first.other().use().at()
                + (isGone ? "" : ", new: " + first.function().use().at()));
        addPath(finding);
        finding.differences().stream().limit(MOST_LINES).forEach(one -> line("  " + change(one)));
        addRest(finding.differences().size());
        line("");
    }

    private static String change(Difference one) {
        String facts = one.other().has().isEmpty()
                ? ""
                : " (was " + one.other().has() + ", now " + one.function().has() + ")";
        return (one.subject().isEmpty() ? "" : one.subject() + ": ") + one.consequence() + facts;
    }

    private void addMismatch(Merged merged) {
        Finding finding = merged.finding;
        Map<List<Object>, List<Difference>> alike = new LinkedHashMap<>();
        for (Difference one : finding.differences()) {
            alike.computeIfAbsent(
                            List.of(
                                    one.subject(),
                                    one.function().use(),
                                    one.other().has(),
                                    one.consequence()),
                            unseen -> new ArrayList<>())
                    .add(one);
        }
        if (finding.differences().get(0).subject().startsWith(finding.cause())) {
            addType(merged);
            return;
        }
        for (List<Difference> group : alike.values()) {
            Difference first = group.get(0);
            line(finding.cause() + " differs in " + first.subject() + on(merged.targets) + ": " + first.consequence());
            line("  " + first.function().use() + " has " + first.function().has());
            group.stream()
                    .limit(MOST_LINES)
                    .map(Difference::other)
                    .forEach(side -> line("  " + side.use() + " has " + side.has()));
            addRest(group.size());
            line("");
        }
    }

    private void addType(Merged merged) {
        Finding finding = merged.finding;
        line(finding.cause() + " differs" + on(merged.targets));
        addPath(finding);
        finding.differences().stream().limit(MOST_LINES).forEach(one -> {
            line("  " + one.subject() + ": " + one.consequence());
            for (Side side : List.of(one.function(), one.other())) {
                line("    " + side.use().at() + " has " + side.has());
            }
        });
        addRest(finding.differences().size());
        line("");
    }

    private void addPath(Finding finding) {
        finding.path().ifPresent(path -> {
            int affected = finding.affected().orElse(0);
            line("  affects " + (affected == 0 ? "" : count(affected, "symbol") + ", ") + "as in " + path);
        });
    }

    private void addRest(int all) {
        if (all > MOST_LINES) {
            line("  and " + (all - MOST_LINES) + " more, which --json lists");
        }
    }

    private void addUnsupported() {
        Map<String, Set<String>> symbols = new LinkedHashMap<>();
        Map<String, Set<String>> targets = new HashMap<>();
        for (Report report : reports) {
            for (Verdict verdict : report.verdicts()) {
                if (verdict.outcome() == Outcome.UNSUPPORTED) {
                    String reason = verdict.unsupported().orElseThrow();
                    symbols.computeIfAbsent(reason, unseen -> new LinkedHashSet<>())
                            .add(verdict.symbol());
                    targets.computeIfAbsent(reason, unseen -> new LinkedHashSet<>())
                            .add(report.target());
                }
            }
        }
        symbols.forEach((reason, names) -> {
            line(some(names));
            line("  unsupported" + on(targets.getOrDefault(reason, Set.of())) + ": " + reason);
            line("");
        });
    }

    private void addHarmless(List<Merged> findings) {
        Map<String, Set<String>> names = new LinkedHashMap<>();
        Set<String> added = new LinkedHashSet<>();
        reports.forEach(report -> report.verdicts().stream()
                .filter(verdict -> verdict.outcome() == Outcome.ADDED)
                .forEach(verdict -> added.add(verdict.symbol())));
        Set<String> broken = new HashSet<>();
        findings.stream().filter(each -> each.finding.breaks()).forEach(each -> broken.add(each.finding.cause()));
        for (Merged merged : findings) {
            Finding finding = merged.finding;
            boolean isAccepted = finding.differences().stream().anyMatch(one -> one.kind() == Difference.Kind.ACCEPTED);
            if (!added.contains(finding.cause()) && !broken.contains(finding.cause())) {
                names.computeIfAbsent(isAccepted ? "ignored" : "compatible", unseen -> new LinkedHashSet<>())
                        .add(finding.cause());
            }
        }
        if (!added.isEmpty()) {
            names.put("added", added);
        }
        names.forEach((heading, causes) -> line(heading + ": " + some(causes)));
    }

    private void addNames(String heading, Function<Report, List<String>> names) {
        Set<String> all = new LinkedHashSet<>();
        reports.forEach(report -> all.addAll(names.apply(report)));
        if (!all.isEmpty()) {
            line(heading + ": " + some(all));
        }
    }

    private String summary(Report report) {
        if (report.verdicts().isEmpty()) {
            return ofVersions
                    ? "nothing was compared: neither version has a function, variable or constant of its own"
                    : "nothing was compared: no symbol is declared, defined or called in more than one place";
        }
        int unsupported = report.count(Outcome.UNSUPPORTED);
        return (ofVersions ? versionCounts(report) : mismatchCounts(report))
                + (unsupported == 0 ? "" : "; unsupported: " + unsupported)
                + compilers(report);
    }

    private static String compilers(Report report) {
        StringJoiner names = new StringJoiner(", ", " (", ")").setEmptyValue("");
        report.compilers().forEach(compiler -> names.add(compiler.toString()));
        return names.toString();
    }

    private static String versionCounts(Report report) {
        int added = report.count(Outcome.ADDED);
        return "of " + count(report.verdicts().size() - added, "symbol") + ": " + report.count(Outcome.DIFFERS)
                + " broken, "
                + report.count(Outcome.REMOVED) + " removed, " + report.count(Outcome.COMPATIBLE)
                + " changed compatibly; " + added
                + " added";
    }

    private static String mismatchCounts(Report report) {
        Map<Entity, List<Verdict>> byEntity = new EnumMap<>(Entity.class);
        report.verdicts()
                .forEach(verdict -> byEntity.computeIfAbsent(verdict.entity(), unseen -> new ArrayList<>())
                        .add(verdict));
        StringJoiner counts = new StringJoiner("; ");
        byEntity.forEach((entity, verdicts) -> counts.add(entity.name().toLowerCase(Locale.ROOT) + "s that differ: "
                + verdicts.stream()
                        .filter(verdict -> verdict.outcome().breaks())
                        .count() + " of " + verdicts.size()));
        return counts.toString();
    }

    private String on(Set<String> targets) {
        return reports.size() == 1
                ? ""
                : targets.size() == reports.size() ? " on every target" : " on " + String.join(", ", targets);
    }

    private static String some(Collection<String> names) {
        String listed = String.join(", ", names.stream().limit(MOST_NAMES).toList());
        return names.size() > MOST_NAMES ? listed + " and " + (names.size() - MOST_NAMES) + " more" : listed;
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** A name may hold a line feed, which must not start a line of the report. */
    private void line(String line) {
        text.append(line.replace('\n', '\uFFFD')).append('\n');
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
