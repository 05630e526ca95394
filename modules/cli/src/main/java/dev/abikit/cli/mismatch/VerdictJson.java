package dev.abikit.cli.mismatch;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.abikit.cli.shell.Console;
import dev.abikit.cli.shell.Json;
import dev.abikit.core.mismatch.Difference;
import dev.abikit.core.mismatch.Use;
import dev.abikit.core.mismatch.Verdict;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** Verdicts for programs. */
final class VerdictJson {
    private VerdictJson() {}

    static void print(List<Verdict> verdicts, Console console) {
        Json document = new Json(console, "mismatch");
        document.write(json -> json.writeArrayFieldStart("functions"));
        for (Verdict verdict : verdicts) {
            document.write(json -> write(json, verdict));
        }
        document.end();
    }

    private static void write(JsonGenerator json, Verdict verdict) throws IOException {
        json.writeStartObject();
        json.writeStringField("name", verdict.symbol());
        json.writeStringField("verdict", verdict.outcome().name().toLowerCase(Locale.ROOT));
        if (verdict.unsupported().isPresent()) {
            json.writeStringField("unsupported", verdict.unsupported().get());
        }
        json.writeArrayFieldStart("differences");
        for (Difference difference : verdict.differences()) {
            json.writeStartObject();
            json.writeStringField("subject", difference.subject());
            writeSide(json, "function", difference.function(), difference.inFunction());
            writeSide(json, "other", difference.other(), difference.inOther());
            json.writeStringField("consequence", difference.consequence());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private static void writeSide(JsonGenerator json, String member, Use use, String has) throws IOException {
        json.writeObjectFieldStart(member);
        json.writeStringField("kind", use.kind().name().toLowerCase(Locale.ROOT));
        json.writeStringField("file", use.file());
        if (use.line().isPresent()) {
            json.writeNumberField("line", use.line().getAsInt());
        }
        if (use.caller().isPresent()) {
            json.writeStringField("caller", use.caller().get());
        }
        json.writeStringField("has", has);
        json.writeEndObject();
    }
}
