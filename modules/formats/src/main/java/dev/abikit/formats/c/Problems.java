package dev.abikit.formats.c;

import dev.abikit.core.diag.Diagnostic;
import dev.abikit.core.diag.InputException;
import dev.abikit.formats.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Collects the errors in a source, and locates them where its line markers say the text came from. */
final class Problems {
    private static final int MOST_REPORTED = 20;

    /** From some physical line on, the text is that of {@code file}, and line numbers are {@code shift} higher. */
    private record Origin(String file, int shift) {}

    private final Source source;
    private final NavigableMap<Integer, Origin> origins = new TreeMap<>();
    private final Map<Integer, Diagnostic> byOffset = new TreeMap<>();
    private boolean truncated;
    private boolean hasMarkers;

    Problems(Source source) {
        this.source = source;
        origins.put(0, new Origin(source.name(), 0));
    }

    void markLine(int physicalLine, int line, @Nullable String file) {
        origins.put(physicalLine, new Origin(file == null ? originOf(physicalLine).file : file, line - physicalLine));
    }

    void notePreprocessed() {
        hasMarkers = true;
    }

    /** Whether the source has been through a preprocessor, so that no macro can be left in it. */
    boolean isPreprocessed() {
        return hasMarkers || source.name().toLowerCase(Locale.ROOT).endsWith(".i");
    }

    /** Why a name that is not declared may have a meaning all the same: a missing header could give it one. */
    @Nullable
    String missingHeaderFor(String name) {
        return null;
    }

    void report(Token at, String message) {
        if (byOffset.containsKey(at.offset())) {
            return;
        }
        if (byOffset.size() < MOST_REPORTED) {
            byOffset.put(at.offset(), locate(at, message));
        } else {
            truncated = true;
        }
    }

    /** An error after which nothing can be read. */
    InputException fatal(Token at, String message) {
        return new InputException(locate(at, message));
    }

    /** The line of a token as a reason gives it: "line 3", with the file if line markers name one. */
    String lineOf(Token token) {
        Origin origin = originOf(token.line());
        String line = "line " + (token.line() + origin.shift);
        return origin.file.equals(source.name()) ? line : line + " of " + Reasons.shortened(origin.file);
    }

    /** The errors in the order of the text, one for each place. */
    List<Diagnostic> diagnostics() {
        List<Diagnostic> diagnostics = new ArrayList<>(byOffset.values());
        if (truncated) {
            diagnostics.add(new Diagnostic(
                    source.name(), new Diagnostic.WholeFile(), "too many errors; the rest are not reported"));
        }
        return diagnostics;
    }

    private Diagnostic locate(Token at, String message) {
        Origin origin = originOf(at.line());
        Diagnostic.Position position = source.diagnosticAt(at.offset(), message).position();
        if (position instanceof Diagnostic.LineAndColumn place) {
            position = new Diagnostic.LineAndColumn(
                    at.line() + origin.shift, place.column(), place.excerpt(), place.caret());
        }
        return new Diagnostic(origin.file, position, message);
    }

    private Origin originOf(int physicalLine) {
        return Objects.requireNonNull(origins.floorEntry(physicalLine)).getValue();
    }
}
