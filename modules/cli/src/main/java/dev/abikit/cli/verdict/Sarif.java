package dev.abikit.cli.verdict;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.abikit.cli.shell.Console;
import dev.abikit.cli.shell.Json;
import dev.abikit.core.api.SourceLine;
import dev.abikit.core.mismatch.Difference;
import dev.abikit.core.mismatch.Difference.Kind;
import dev.abikit.core.mismatch.Report;
import dev.abikit.core.mismatch.Report.Finding;
import dev.abikit.core.mismatch.Verdict;
import java.io.File;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reports as SARIF 2.1.0, from which code scanning annotates files: one result for each finding that breaks. */
final class Sarif {
    /** A finding as the first target has it, and all the targets on which it holds. */
    private record Result(Finding finding, boolean ofVersions, List<String> targets) {}

    private Sarif() {}

    static void print(List<Report> reports, boolean isComplete, Console console) {
        Map<String, Result> results = new LinkedHashMap<>();
        for (Report report : reports) {
            report.findings().stream()
                    .filter(Finding::breaks)
                    .forEach(finding -> results.computeIfAbsent(
                                    finding.cause(),
                                    unseen -> new Result(finding, report.ofVersions(), new ArrayList<>()))
                            .targets
                            .add(report.target()));
        }
        Json document = new Json(console);
        document.write(json -> {
            json.writeStringField("$schema", "https://json.schemastore.org/sarif-2.1.0.json");
            json.writeStringField("version", "2.1.0");
            json.writeArrayFieldStart("runs");
            json.writeStartObject();
            writeTool(json);
            writeInvocation(json, reports, isComplete);
            json.writeArrayFieldStart("results");
        });
        results.values().forEach(result -> document.write(json -> write(json, result)));
        document.end();
    }

    private static void writeTool(JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("tool");
        json.writeObjectFieldStart("driver");
        json.writeStringField("name", "abikit");
        json.writeArrayFieldStart("rules");
        for (Kind kind : Kind.values()) {
            if (kind.breaks()) {
                json.writeStartObject();
                json.writeStringField("id", VerdictJson.lowerCase(kind));
                json.writeEndObject();
            }
        }
        json.writeEndArray();
        json.writeEndObject();
        json.writeEndObject();
    }

    /** What could not be judged is no result, but a run that has any must not look clean. */
    private static void writeInvocation(JsonGenerator json, List<Report> reports, boolean isComplete)
            throws IOException {
        json.writeArrayFieldStart("invocations");
        json.writeStartObject();
        json.writeBooleanField(
                "executionSuccessful",
                isComplete
                        && reports.stream()
                                .noneMatch(report -> report.verdicts().isEmpty()));
        json.writeArrayFieldStart("toolExecutionNotifications");
        for (Report report : reports) {
            for (Verdict verdict : report.verdicts()) {
                if (verdict.unsupported().isPresent()) {
                    json.writeStartObject();
                    json.writeStringField("level", "warning");
                    writeMessage(
                            json,
                            verdict.symbol() + " is unsupported on " + report.target() + ": "
                                    + verdict.unsupported().get());
                    json.writeEndObject();
                }
            }
        }
        json.writeEndArray();
        json.writeEndObject();
        json.writeEndArray();
    }

    /** The annotation goes where the fix does: on the new version, or on the side that misunderstands the function. */
    private static void write(JsonGenerator json, Result result) throws IOException {
        Finding finding = result.finding;
        Difference first = finding.differences().get(0);
        Difference.Side faulty = result.ofVersions ? first.function() : first.other();
        Difference.Side right = result.ofVersions ? first.other() : first.function();
        String subject = first.subject().startsWith(finding.cause())
                ? first.subject()
                : finding.cause() + (first.subject().isEmpty() ? "" : ", " + first.subject());
        json.writeStartObject();
        json.writeStringField("ruleId", VerdictJson.lowerCase(first.kind()));
        json.writeStringField("level", "error");
        writeMessage(
                json,
                subject + ": " + first.consequence()
                        + (right.has().isEmpty() ? "" : " (" + faulty.has() + " in place of " + right.has() + ")")
                        + ", on " + String.join(", ", result.targets)
                        + finding.path().map(path -> "; as in " + path).orElse(""));
        writeLocation(json, "locations", faulty.use().at());
        writeLocation(json, "relatedLocations", right.use().at());
        json.writeEndObject();
    }

    /** In SARIF's plain text, a square bracket begins a link, and a brace a placeholder. */
    private static void writeMessage(JsonGenerator json, String text) throws IOException {
        json.writeObjectFieldStart("message");
        json.writeStringField(
                "text",
                text.replace("[", "\\[").replace("]", "\\]").replace("{", "{{").replace("}", "}}"));
        json.writeEndObject();
    }

    private static void writeLocation(JsonGenerator json, String member, SourceLine at) throws IOException {
        String path = URLEncoder.encode(at.file().replace(File.separatorChar, '/'), StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
        json.writeArrayFieldStart(member);
        json.writeStartObject();
        json.writeObjectFieldStart("physicalLocation");
        json.writeObjectFieldStart("artifactLocation");
        json.writeStringField("uri", path.startsWith("/") ? "file://" + path : path);
        json.writeEndObject();
        if (at.line() > 0) {
            json.writeObjectFieldStart("region");
            json.writeNumberField("startLine", at.line());
            json.writeEndObject();
        }
        json.writeEndObject();
        json.writeEndObject();
        json.writeEndArray();
    }
}
