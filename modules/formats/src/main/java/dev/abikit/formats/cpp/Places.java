package dev.abikit.formats.cpp;

import dev.abikit.core.api.SourceLine;
import dev.abikit.core.diag.Diagnostic;
import dev.abikit.core.diag.InputException;
import org.apache.commons.lang3.StringUtils;

/** Says where a token is, and through which includes and macro it came there. */
public final class Places {
    private static final int MOST_INCLUDES_NAMED = 4;
    private static final int LONGEST_QUOTE = 80;

    private Places() {}

    /**
     * A message about a token. One from a macro's definition is reported where the macro was used.
     *
     * @param site the name of the outermost macro whose expansion gave the token, or else the token itself
     */
    public static Diagnostic locate(PpToken token, PpToken site, String message) {
        boolean written = isWritten(token, site);
        StringBuilder route = new StringBuilder();
        if (!written) {
            route.append("in the expansion of '").append(quote(site.text())).append('\'');
            route.append(token.file.builtIn ? "" : ", from " + fileAndLine(token));
        }
        int named = 0;
        for (PpToken from = site.file.includer; from != null; from = from.file.includer) {
            boolean outermost = from.file.includer == null;
            if (++named < MOST_INCLUDES_NAMED || outermost) {
                route.append(named > 1 ? ", from " : written ? "included from " : "; included from ");
                route.append(fileAndLine(from));
            } else if (named == MOST_INCLUDES_NAMED) {
                route.append(", ...");
            }
        }
        PpToken place = written ? token : site;
        return place.file.locate(place.offset, route.isEmpty() ? message : message + " (" + route + ")");
    }

    /** The line of a token as a reason gives it: "line 3", with the file unless that is the one that was named. */
    public static String lineOf(PpToken token) {
        String file = token.file.nameAt(token.offset);
        String line = "line " + token.file.lineAt(token.offset);
        return token.file.includer == null && file.equals(token.file.path()) ? line : line + " of " + quote(file);
    }

    /** The file and line at which a declaration's name stands, or the macro that gave the name. */
    public static SourceLine declaredAt(PpToken token, PpToken site) {
        PpToken place = isWritten(token, site) ? token : site;
        return new SourceLine(place.file.nameAt(place.offset), place.file.lineAt(place.offset));
    }

    /** Whether a token stands in the text itself, or among a macro's arguments, and not in a macro's definition. */
    private static boolean isWritten(PpToken token, PpToken site) {
        return token.file.equals(site.file) && token.offset >= site.offset;
    }

    /** Text of the source as a message quotes it: short, and with no control character. */
    public static String quote(String text) {
        StringBuilder quote = new StringBuilder();
        for (char c : StringUtils.abbreviate(text, LONGEST_QUOTE).toCharArray()) {
            quote.append(Character.isISOControl(c) ? '?' : c);
        }
        return quote.toString();
    }

    /** An error after which nothing can be read. */
    static InputException fatal(PpToken at, String message) {
        return new InputException(locate(at, at, message));
    }

    private static String fileAndLine(PpToken token) {
        return token.file.nameAt(token.offset) + ":" + token.file.lineAt(token.offset);
    }
}
