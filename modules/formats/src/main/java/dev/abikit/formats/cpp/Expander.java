package dev.abikit.formats.cpp;

import dev.abikit.core.diag.InputException;
import dev.abikit.core.guard.Limit;
import dev.abikit.formats.cpp.PpToken.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Replaces macros, in the text of the files or in one line of a directive. */
final class Expander {

    /** Tokens, and whether a space follows them, as when the last was a macro that stands for nothing. */
    static final class Replacement {
        final PpToken[] tokens;
        final boolean spaceAfter;

        Replacement(PpToken[] tokens, boolean spaceAfter) {
            this.tokens = tokens;
            this.spaceAfter = spaceAfter;
        }
    }

    /** Tokens to be read before any others: a macro's replacement, or with no macro, a list that ends the input. */
    private static final class Frame {
        final PpToken[] tokens;
        final @Nullable Macro macro;
        final @Nullable Frame below;
        int next;
        boolean spaceAfter;

        Frame(PpToken[] tokens, @Nullable Macro macro, @Nullable Frame below) {
            this.tokens = tokens;
            this.macro = macro;
            this.below = below;
        }
    }

    private final Run run;
    private final @Nullable Directives files;
    private @Nullable Frame top;
    private PpToken site;
    /** How many lists are being expanded by themselves. */
    private int depth;

    private long work;
    private boolean pendingSpace;
    /** Why the rest of the outermost expansion is not certain. */
    private @Nullable String doubt;
    /** Why the next token is in doubt, even if that expansion has ended. */
    private @Nullable String pendingDoubt;

    /** Expands the text of the files. */
    Expander(Run run, Directives files, PpToken start) {
        this.run = run;
        this.files = files;
        this.site = start;
    }

    /** Expands what follows the name of a directive. */
    Expander(Run run, PpToken directive, List<PpToken> line) {
        this.run = run;
        this.files = null;
        this.site = directive;
        this.top = new Frame(PpToken.array(line), null, null);
    }

    /** The next token that is no macro. */
    PpToken next() {
        while (true) {
            PpToken token = nextUnexpanded();
            Name name = token.name;
            Macro macro = name == null ? null : name.macro;
            if (name == null || macro == null || (token.flags & PpToken.PAINTED) != 0) {
                return token;
            }
            if (macro.takesArguments() && !atParenthesis()) {
                return run.definitions.mayTakeNoArguments(macro) ? doubted(token, name) : token;
            }
            if (name.doubt != null) {
                doubted(token, name);
            }
            try {
                if (macro.isComputed()) {
                    return run.computed().valueOf(token, this);
                }
                expand(token, macro);
            } catch (Malformed error) {
                addDoubt(run.report(error, files == null ? error.token : site, doubt));
            }
        }
    }

    /** The next token as it stands. */
    PpToken nextUnexpanded() {
        Frame frame = unfinishedFrame();
        if (frame == null && files != null) {
            site = files.next();
            doubt = files.doubt();
            work = 0;
            pendingSpace = false;
            return site;
        }
        if (frame == null || frame.next == frame.tokens.length) {
            return site.replacedBy(Kind.END, "");
        }
        PpToken token = paintedIfBusy(frame.tokens[frame.next++]);
        token = pendingSpace ? token.spaced(true) : token;
        pendingSpace = false;
        return token;
    }

    /** All that is left of a line. */
    List<PpToken> rest() {
        List<PpToken> tokens = new ArrayList<>();
        pendingSpace = false;
        for (PpToken token = next(); token.kind != Kind.END; token = next()) {
            tokens.add(token);
        }
        return tokens;
    }

    /** The token of a file that the last token came of: itself, or the name of the outermost macro. */
    PpToken site() {
        return site;
    }

    /** Why the tokens since the last call may not be there, or not be all. */
    @Nullable
    String takeDoubt() {
        String reason = pendingDoubt != null ? pendingDoubt : doubt;
        pendingDoubt = null;
        if (files == null) {
            doubt = null;
        }
        return reason;
    }

    void addDoubt(@Nullable String reason) {
        doubt = doubt == null ? reason : doubt;
        pendingDoubt = pendingDoubt == null ? reason : pendingDoubt;
    }

    /** An argument with its macros replaced, as if nothing came after it. */
    Replacement expandAlone(PpToken[] written) {
        PpToken[] argument = run.missing.count() == 0 ? written : markUnsure(written);
        if (!namesMacro(argument)) {
            return new Replacement(argument, false);
        }
        if (++depth > Limit.NESTING.maximum()) {
            throw pastLimit(Limit.NESTING);
        }
        Frame below = top;
        boolean space = pendingSpace;
        top = new Frame(argument, null, below);
        Replacement expanded = new Replacement(PpToken.array(rest()), pendingSpace);
        top = below;
        pendingSpace = space;
        depth--;
        return expanded;
    }

    /** Counts tokens that were copied, or characters of ones that were made. */
    void spend(int amount) {
        work += amount;
        if (work > Limit.MACRO_TOKENS.maximum()) {
            throw pastLimit(Limit.MACRO_TOKENS);
        }
        run.spend(amount, site);
    }

    boolean atParenthesis() {
        Frame frame = unfinishedFrame();
        if (frame == null) {
            return files != null && files.atParenthesis();
        }
        return frame.next < frame.tokens.length && frame.tokens[frame.next].symbol == '(';
    }

    private InputException pastLimit(Limit limit) {
        String subject = files == null ? "in this directive" : "of '" + Places.quote(site.text()) + "'";
        return Places.fatal(site, "the expansion " + subject + " " + limit.refusal());
    }

    private PpToken doubted(PpToken token, Name name) {
        addDoubt(name.doubt);
        if (name.doubt != null && run.definitions.mayPack(name)) {
            run.listener.packingUnknown(name.doubt);
        }
        return token;
    }

    private void expand(PpToken name, Macro macro) {
        macro.parse(run.names);
        List<PpToken[]> arguments = macro.takesArguments() ? arguments(name, macro) : List.of();
        PpToken[] tokens = macro.body;
        boolean spaceAfter = false;
        if (!macro.plain) {
            Replacement replacement = new Substitution(run, this, macro, arguments).result();
            tokens = replacement.tokens;
            spaceAfter = replacement.spaceAfter;
        }
        spend(tokens.length + 1);
        pendingSpace = name.isSpaced();
        macro.busy = true;
        top = new Frame(tokens, macro, top);
        top.spaceAfter = spaceAfter;
    }

    /** A variadic macro gets one fewer than it has parameters if even the comma before the rest is left out. */
    private List<PpToken[]> arguments(PpToken name, Macro macro) {
        List<PpToken[]> arguments = new ArrayList<>();
        List<PpToken> argument = new ArrayList<>();
        nextInCall();
        for (int open = 1; open > 0; ) {
            PpToken token = nextInCall();
            if (token.kind == Kind.END) {
                throw new Malformed(name, "the arguments of '" + Places.quote(name.text()) + "' are never closed");
            }
            open += token.symbol == '(' ? 1 : token.symbol == ')' ? -1 : 0;
            boolean inRest = macro.variadic && arguments.size() == macro.parameters - 1;
            if (open == 0 || (open == 1 && token.symbol == ',' && !inRest)) {
                arguments.add(PpToken.array(argument));
                argument.clear();
            } else {
                argument.add(token);
            }
        }
        int given =
                macro.parameters == 0 && arguments.size() == 1 && arguments.get(0).length == 0 ? 0 : arguments.size();
        int least = macro.variadic ? macro.parameters - 1 : macro.parameters;
        if (given < least || given > macro.parameters) {
            throw new Malformed(
                    name,
                    "'" + Places.quote(name.text()) + "' takes " + (macro.variadic ? "at least " : "") + least
                            + (least == 1 ? " argument" : " arguments") + ", not " + given);
        }
        return arguments;
    }

    /** A token of the arguments, which belongs to the expansion even if it comes from a file. */
    private PpToken nextInCall() {
        spend(1);
        if (unfinishedFrame() != null || files == null) {
            return nextUnexpanded();
        }
        PpToken token = files.next();
        addDoubt(files.doubt());
        return token;
    }

    /** Leaves the macros whose replacements have been read. A list that ends the input stays. */
    private @Nullable Frame unfinishedFrame() {
        Frame frame = top;
        while (frame != null && frame.next == frame.tokens.length && frame.macro != null) {
            frame.macro.busy = false;
            pendingSpace |= frame.spaceAfter;
            frame = frame.below;
            top = frame;
        }
        return frame;
    }

    /** Pasting such a name hides it, and is how some headers test whether it is defined. */
    private PpToken[] markUnsure(PpToken[] argument) {
        PpToken[] marked = argument.clone();
        for (int i = 0; i < marked.length; i++) {
            Name name = marked[i].name;
            if (name != null
                    && name.macro == null
                    && name.text().equals(name.text().toUpperCase(Locale.ROOT))) {
                marked[i] = marked[i].withFlags(marked[i].flags | PpToken.UNSURE);
            }
        }
        return marked;
    }

    private static PpToken paintedIfBusy(PpToken token) {
        Name name = token.name;
        return name != null && name.macro != null && name.macro.busy
                ? token.withFlags(token.flags | PpToken.PAINTED)
                : token;
    }

    private static boolean namesMacro(PpToken[] tokens) {
        for (PpToken token : tokens) {
            if (token.name != null && token.name.macro != null) {
                return true;
            }
        }
        return false;
    }
}
