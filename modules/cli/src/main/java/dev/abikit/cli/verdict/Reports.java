package dev.abikit.cli.verdict;

import dev.abikit.cli.shell.Console;
import dev.abikit.cli.shell.Status;
import dev.abikit.cli.shell.Text;
import dev.abikit.core.mismatch.Report;
import dev.abikit.formats.golden.GoldenVerdicts;
import java.util.List;

/** Prints the reports of one or more targets, and says what status they call for. */
final class Reports {
    static final List<String> FORMATS = List.of("table", "json", "golden", "sarif");

    private Reports() {}

    static void print(String command, String format, List<Report> reports, boolean isComplete, Console console) {
        switch (format) {
            case "golden" ->
                reports.forEach(report -> console.print(
                        (reports.size() > 1 ? "target " + report.target() + "\n" : "") + GoldenVerdicts.print(report)));
            case "json" -> VerdictJson.print(command, reports, console);
            case "sarif" -> Sarif.print(reports, isComplete, console);
            default -> Report.describe(reports).lines().map(Text::visible).forEach(console::line);
        }
    }

    /** A break outranks all else. Success is earned only if something was compared, and nothing was left out. */
    static int status(List<Report> reports, boolean isComplete) {
        if (reports.stream().anyMatch(Report::breaks)) {
            return Status.DIFFERENT;
        }
        return isComplete && reports.stream().allMatch(Report::passes) ? Status.SUCCESS : Status.BAD_INPUT;
    }
}
