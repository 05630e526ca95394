package dev.abikit.cli.compare;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.abikit.cli.compare.Listing.Difference;
import dev.abikit.cli.shell.Console;
import dev.abikit.cli.shell.Json;
import dev.abikit.cli.shell.Status;
import dev.abikit.cli.shell.Table;
import dev.abikit.cli.shell.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The functions of one input under two configurations, and the two forms in which they are reported. */
final class Comparison {
    /** A function that differs, or that one side could not answer. */
    private record Finding(Listing first, Listing second, List<Difference> differences) {}

    private final String firstHeading;
    private final String secondHeading;
    private final List<Finding> findings = new ArrayList<>();
    private int compared;
    private int different;
    private int unsupported;

    Comparison(Configuration first, Configuration second) {
        this.firstHeading = first.heading(second);
        this.secondHeading = second.heading(first);
    }

    void add(Listing first, Listing second) {
        List<Difference> differences = first.differences(second);
        boolean refused = first.refusal().isPresent() || second.refusal().isPresent();
        if (refused || !differences.isEmpty()) {
            findings.add(new Finding(first, second, differences));
        }
        compared += refused ? 0 : 1;
        unsupported += refused ? 1 : 0;
        different += differences.isEmpty() ? 0 : 1;
    }

    int status() {
        return unsupported > 0 ? Status.BAD_INPUT : different > 0 ? Status.DIFFERENT : Status.SUCCESS;
    }

    void printTable(Console console) {
        for (Finding finding : findings) {
            console.line(Text.visible(finding.first().title()));
            Table table = new Table("  ");
            if (!finding.differences().isEmpty()) {
                table.row("", firstHeading, secondHeading);
            }
            finding.differences().forEach(row -> table.row(row.value(), row.first(), row.second()));
            finding.first().refusal().ifPresent(reason -> table.row("unsupported for " + firstHeading + ": " + reason));
            finding.second()
                    .refusal()
                    .ifPresent(reason -> table.row("unsupported for " + secondHeading + ": " + reason));
            console.line(table.toString());
        }
        console.line(different + " of " + compared + (compared == 1 ? " function " : " functions ")
                + (different == 1 || compared == 1 ? "differs" : "differ")
                + (unsupported == 0 ? "" : "; " + unsupported + " more could not be compared"));
    }

    void printJson(Console console) {
        Json document = new Json(console, "compare");
        document.write(json -> {
            json.writeStringField("first", firstHeading);
            json.writeStringField("second", secondHeading);
            json.writeNumberField("compared", compared);
            json.writeArrayFieldStart("functions");
            for (Finding finding : findings) {
                write(finding, json);
            }
        });
        document.end();
    }

    private static void write(Finding finding, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("name", finding.first().name());
        json.writeStringField("firstUnsupported", finding.first().refusal().orElse(null));
        json.writeStringField("secondUnsupported", finding.second().refusal().orElse(null));
        json.writeArrayFieldStart("differences");
        for (Difference difference : finding.differences()) {
            json.writeStartObject();
            json.writeStringField("value", difference.value());
            json.writeStringField("first", difference.first());
            json.writeStringField("second", difference.second());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }
}
