package dev.abikit.formats.cpp;

import dev.abikit.core.diag.Diagnostic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The headers that could not be read. */
final class MissingHeaders {
    private static final int MOST_NAMED = 100;
    private static final String NAME_A_LIBRARY = "name the C library with --sysroot";

    private final Set<String> named = new HashSet<>();
    private final Map<String, String> otherSpellings = new HashMap<>();
    private final List<Diagnostic> messages = new ArrayList<>();
    /** How the target's own macros start, as {@code __VENDOR_}. */
    private final Set<String> targetPrefixes = new HashSet<>();

    private MissingNames.@Nullable Header ofLibrary;
    private MissingNames.@Nullable Header other;
    /** Why a header is missing whose name is not known either. */
    private @Nullable String unnamed;

    private int count;
    private MissingNames names = MissingNames.NONE;

    /** How many includes have failed. */
    int count() {
        return count;
    }

    /** What they could have defined, as things stand. */
    MissingNames names() {
        return names;
    }

    List<Diagnostic> messages() {
        return messages;
    }

    /**
     * Notes a header, and returns the reason for whatever depends on its text.
     *
     * @param otherSpelling the path of a file that only Windows would take for the header
     */
    String add(PpToken directive, HeaderName header, boolean tell, @Nullable String otherSpelling) {
        if (otherSpelling != null) {
            otherSpellings.put(header.path(), otherSpelling);
        }
        count++;
        if (!CLibrary.hasKnownMacros(header.path())) {
            other = new MissingNames.Header(header, remedy(header));
        } else if (ofLibrary == null || tell) {
            ofLibrary = new MissingNames.Header(header, remedy(header));
        }
        publish();
        if (tell && named.add(header.path()) && messages.size() < MOST_NAMED) {
            messages.add(
                    Places.locate(directive, directive, "warning: " + header + " was not found; " + remedy(header)));
        }
        return "the answer depends on " + header + ", which was not found; " + remedy(header);
    }

    void addUnknown(String reason) {
        count++;
        unnamed = reason;
        publish();
    }

    void noteTargetMacro(String name) {
        int end = name.indexOf('_', 3);
        if (name.startsWith("__")
                && !name.endsWith("__")
                && targetPrefixes.add(end < 0 ? name + "_" : name.substring(0, end + 1))) {
            publish();
        }
    }

    private void publish() {
        if (count > 0) {
            names = new MissingNames(ofLibrary, other, unnamed, targetPrefixes);
        }
    }

    /** Why a header that is not found may exist all the same. */
    @Nullable
    String doubtAboutHeader(HeaderName header, boolean hasLibrary) {
        return hasLibrary || !CLibrary.owns(header.path())
                ? null
                : "the answer depends on whether " + header + " exists; " + NAME_A_LIBRARY;
    }

    private String remedy(HeaderName header) {
        String path = otherSpellings.get(header.path());
        if (path != null) {
            return "there is " + Places.quote(path) + ", but only Windows "
                    + (header.path().indexOf('\\') >= 0
                            ? "takes a backslash for a slash"
                            : "ignores the case of letters");
        }
        return CLibrary.owns(header.path()) ? NAME_A_LIBRARY : "name its folder with -I";
    }
}
