package dev.abikit.formats.c.parse;

import dev.abikit.core.diag.Diagnostic;
import dev.abikit.core.diag.InputException;
import dev.abikit.formats.cpp.Places;
import dev.abikit.formats.cpp.PpToken;
import dev.abikit.formats.cpp.Preprocessor;
import dev.abikit.formats.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Collects the errors in a source, and knows what it lacks. */
final class Problems {
    private static final int MOST_REPORTED = 20;

    private final Source source;
    private final Preprocessor preprocessor;
    private final ForeignText foreign;
    /** Each token has room before it for the preprocessor's errors. */
    private final Map<Long, Diagnostic> inOrder = new TreeMap<>();

    private boolean truncated;

    Problems(Source source, Preprocessor preprocessor, ForeignText foreign) {
        this.source = source;
        this.preprocessor = preprocessor;
        this.foreign = foreign;
    }

    /** Whether the source has been through a preprocessor, so that no macro can be left in it. */
    boolean isPreprocessed() {
        return foreign.isPreprocessed();
    }

    /** Why a name that is not declared may have a meaning all the same: a missing header could give it one. */
    @Nullable
    String missingHeaderFor(String name) {
        return preprocessor.missingNames().doubtAboutType(name);
    }

    /** Reports an error, unless the text that has it may not be there. */
    void report(Token at, String message) {
        if (at.context().doubt() == null) {
            add((at.offset() + 1L) * (MOST_REPORTED + 1) - 1, at.origin(), at.site(), message);
        }
    }

    /** Reports an error of the preprocessor, which comes before the token with an offset. */
    void reportBefore(int offset, PpToken token, PpToken site, String message) {
        add(offset * (MOST_REPORTED + 1L) + inOrder.size(), token, site, message);
    }

    /** An error after which nothing can be read. */
    InputException fatal(Token at, String message) {
        return new InputException(Places.locate(at.origin(), at.site(), message));
    }

    /** The line of a token as a reason gives it: "line 3", with the file if it is another. */
    String lineOf(Token token) {
        return Places.lineOf(token.site());
    }

    /** The errors in the order of the text, one for each place. */
    List<Diagnostic> diagnostics() {
        List<Diagnostic> diagnostics = new ArrayList<>(inOrder.values());
        if (truncated) {
            diagnostics.add(Diagnostic.inFile(source.name(), "too many errors; the rest are not reported"));
        }
        return diagnostics;
    }

    List<Diagnostic> missingHeaders() {
        return preprocessor.missingHeaders();
    }

    private void add(long place, PpToken token, PpToken site, String message) {
        if (inOrder.containsKey(place)) {
            return;
        }
        if (inOrder.size() < MOST_REPORTED) {
            inOrder.put(place, Places.locate(token, site, message));
        } else {
            truncated = true;
        }
    }
}
