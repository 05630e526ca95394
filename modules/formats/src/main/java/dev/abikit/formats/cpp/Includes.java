package dev.abikit.formats.cpp;

import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.guard.Limit;
import dev.abikit.formats.source.Source;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The files that are open, innermost first. */
final class Includes {
    /** A file that is being read. */
    static final class Open {
        final Lexer lexer;
        final Conditionals conditionals;
        final @Nullable Open outer;
        final int level;
        /** Whether any token of it has been read. */
        boolean started;

        /** Whether the file has been read before, so that its tokens count against the limit. */
        boolean isRepeated;

        Open(Run run, Inclusion file, @Nullable Open outer, @Nullable String doubt) {
            this.lexer = new Lexer(file, run.names, file.text.start);
            this.conditionals = new Conditionals(run, lexer, doubt);
            this.outer = outer;
            this.level = outer == null ? 0 : outer.level + 1;
        }
    }

    /** The paths of the files that are not {@linkplain Inclusion#own the source's own}. */
    final Set<String> foreign = new HashSet<>();
    /** The path of each file that was included, and whether it was found in a folder of the system. */
    final Map<String, Boolean> opened = new HashMap<>();

    /** Passing over this many bytes, as of a dead group or a comment, is about the work of one token. */
    private static final int BYTES_SCANNED_PER_TOKEN = 32;

    private final Run run;
    private final Inclusion main;
    private Open current;
    private @Nullable SearchPath searchPath;
    private int count;
    private long bytes;

    Includes(Run run, Inclusion main) {
        this.run = run;
        this.main = main;
        this.current = new Open(run, main, null, null);
    }

    Open current() {
        return current;
    }

    String mainPath() {
        return main.path();
    }

    int level() {
        return current.level;
    }

    /** Closes the innermost file, and tells whether it had been included. */
    boolean leave() {
        current.conditionals.finish();
        if (current.outer == null) {
            return false;
        }
        current = current.outer;
        return true;
    }

    /** Opens the directives that the options stand for, and for GCC, the header in which a C library predefines macros. */
    void enterPrelude() {
        boolean predefines = run.setup.machine().compiler() == CCompiler.GCC
                && run.setup.folders().root().isPresent();
        String text = run.setup.prelude().definitions()
                + (predefines ? "#if __has_include(<stdc-predef.h>)\n#include <stdc-predef.h>\n#endif\n" : "")
                + run.setup.prelude().includes();
        Text prelude = new Text(Source.of("<command line>", text), false);
        current = new Open(run, new Inclusion(prelude, null, -1, false, false), current, null);
    }

    /** Whether a header is among the files, which the compiler's own are not. */
    boolean exists(HeaderName header, boolean next) {
        try {
            return searchPath().findFile(header, current.lexer.file, next) != null;
        } catch (SearchPath.Unreadable unreadable) {
            return false;
        }
    }

    /** Whether a search from the current file passes the compiler's own headers. */
    boolean searchesCompilers(boolean next) {
        return !next || searchPath().isBeforeCompilers(current.lexer.file);
    }

    /** Whether a C library is in the search path. */
    boolean hasLibrary() {
        return exists(new HeaderName("stdio.h", true), false);
    }

    /** Carries out an include, which with a doubt may not be there. */
    void enter(PpToken directive, HeaderName header, @Nullable String doubt) {
        Inclusion includer = current.lexer.file;
        SearchPath.Found found;
        try {
            found = searchPath().find(header, includer, directive.is("include_next"));
        } catch (SearchPath.Unreadable unreadable) {
            skipUnknown(run.report(new Malformed(directive, header + " " + unreadable.getMessage()), directive, doubt));
            return;
        }
        if (found == null) {
            skipMissing(directive, header);
            return;
        }
        Text text = found.text();
        if (text.once || (text.guard != null && text.guard.macro != null)) {
            return;
        }
        text.once = directive.is("import");
        checkLimits(directive, text);
        boolean ofLibrary = found.builtIn() || (found.system() && CLibrary.owns(header.path()));
        Inclusion file = new Inclusion(text, directive, found.folder(), includer.own && !ofLibrary, found.builtIn());
        opened.put(file.path(), found.system());
        if (found.builtIn()) {
            run.predefined.enter(header.path());
        }
        if (!file.own) {
            foreign.add(file.path());
        }
        current = new Open(run, file, current, doubt);
        current.isRepeated = text.included;
        text.included = true;
    }

    /** Goes on without a header of which not even the name is known. */
    void skipUnknown(String reason) {
        run.missing.addUnknown(reason);
        run.listener.gap(reason);
    }

    private void skipMissing(PpToken directive, HeaderName header) {
        boolean quiet = directive.file.builtIn;
        String otherSpelling =
                quiet || directive.is("include_next") ? null : searchPath().pathOnWindows(header, current.lexer.file);
        String reason = run.missing.add(directive, header, !quiet, otherSpelling);
        if (!quiet) {
            run.listener.gap(reason);
        }
        // Some headers exist only to switch packing on or off, and their names say so.
        String name =
                header.path().toLowerCase(Locale.ROOT).replace("packet", "").replace("package", "");
        if (name.contains("pack") || name.contains("begin") || name.contains("prolog")) {
            run.listener.packingUnknown(reason);
        }
    }

    private void checkLimits(PpToken directive, Text text) {
        bytes += text.end;
        if (current.level >= Limit.NESTING.maximum()) {
            throw Places.fatal(directive, "the include " + Limit.NESTING.refusal() + "; does a file include itself?");
        }
        if (++count > Limit.INCLUDES.maximum()) {
            throw Places.fatal(directive, "the source " + Limit.INCLUDES.refusal());
        }
        if (bytes > Limit.INCLUDED_BYTES.maximum()) {
            throw Places.fatal(directive, "the source " + Limit.INCLUDED_BYTES.refusal());
        }
        if (text.included) {
            run.spend(text.end / BYTES_SCANNED_PER_TOKEN, directive);
        } else {
            run.earn(text.end);
        }
    }

    private SearchPath searchPath() {
        if (searchPath == null) {
            searchPath = new SearchPath(run.setup, main.text);
        }
        return searchPath;
    }
}
