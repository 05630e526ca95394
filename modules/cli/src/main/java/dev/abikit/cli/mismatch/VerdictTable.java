package dev.abikit.cli.mismatch;

import dev.abikit.cli.shell.Console;
import dev.abikit.cli.shell.Table;
import dev.abikit.cli.shell.Text;
import dev.abikit.core.mismatch.Difference;
import dev.abikit.core.mismatch.Verdict;
import dev.abikit.core.mismatch.Verdict.Outcome;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Verdicts for people: what differs, what could not be compared, and a count of the rest. */
final class VerdictTable {
    /** A wrong declaration makes each of its calls wrong in the same way. */
    private static final int MOST_SIDES = 4;

    private VerdictTable() {}

    static void print(List<Verdict> verdicts, Console console) {
        Map<String, List<String>> byReason = new LinkedHashMap<>();
        for (Verdict verdict : verdicts) {
            Map<List<String>, List<Difference>> alike = new LinkedHashMap<>();
            for (Difference one : verdict.differences()) {
                List<String> key = List.of(one.subject(), one.function().toString(), one.inOther(), one.consequence());
                alike.computeIfAbsent(key, unseen -> new ArrayList<>()).add(one);
            }
            alike.values().forEach(differences -> print(verdict.symbol(), differences, console));
            if (verdict.outcome() == Outcome.UNSUPPORTED) {
                byReason.computeIfAbsent(verdict.unsupported().orElseThrow(), unseen -> new ArrayList<>())
                        .add(verdict.symbol());
            }
        }
        byReason.forEach((reason, symbols) -> {
            console.line(Text.visible(String.join(", ", symbols)));
            console.line("  unsupported: " + Text.visible(reason) + "\n");
        });
        console.line(summary(verdicts));
    }

    private static void print(String symbol, List<Difference> differences, Console console) {
        Difference first = differences.get(0);
        Table table = new Table("  ").row(first.function() + " has " + first.inFunction());
        differences.stream().limit(MOST_SIDES).forEach(one -> table.row(one.other() + " has " + one.inOther()));
        if (differences.size() > MOST_SIDES) {
            table.row("and " + (differences.size() - MOST_SIDES) + " more, which --json lists");
        }
        console.line(Text.visible(symbol + " differs in " + first.subject() + ": " + first.consequence()));
        console.line(table.toString());
    }

    private static String summary(List<Verdict> verdicts) {
        if (verdicts.isEmpty()) {
            return "no function is declared, defined or called in more than one place";
        }
        long unsupported = count(verdicts, Outcome.UNSUPPORTED);
        return "functions that differ: " + count(verdicts, Outcome.DIFFERS) + " of " + verdicts.size()
                + (unsupported == 0 ? "" : "; unsupported: " + unsupported);
    }

    private static long count(List<Verdict> verdicts, Outcome outcome) {
        return verdicts.stream().filter(verdict -> verdict.outcome() == outcome).count();
    }
}
