package dev.abikit.formats.cpp;

import dev.abikit.core.diag.Diagnostic;
import dev.abikit.core.diag.InputException;
import dev.abikit.formats.cpp.PpToken.Kind;
import dev.abikit.formats.source.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Preprocesses one source, a token at a time. Input past a limit, or that is no text, throws {@link InputException}. */
public final class Preprocessor {
    /** Hears of all that is not a token, in its place among them. */
    public interface Listener {
        /** An error, after which reading goes on. {@link Places#locate} explains the two tokens. */
        void error(PpToken token, PpToken site, String message);

        /** A pragma that is not the preprocessor's own. With a doubt, it may not be there. */
        default void pragma(List<PpToken> words, @Nullable String doubt) {}

        /** Text that is not known could stand here. */
        default void gap(String reason) {}

        /** Such text may well have changed how records are packed. */
        default void packingUnknown(String reason) {}

        /** A line marker, as a compiler's preprocessor leaves it, with its file if that is a header of the system. */
        default void lineMarker(PpToken marker, String systemHeader) {}

        /** Groups follow of which at most one is live. The result goes to {@link #resumeAt} before each but the first. */
        default int mark() {
            return 0;
        }

        /** The next group takes the place of those since a mark. */
        default void resumeAt(int mark) {}
    }

    /** How much of a source {@link #firstLine} looks at. */
    private static final int START_BYTES = 1 << 16;

    private final Run run;
    private final Pragmas pragmas;
    private final Expander expander;
    private final Name pragmaOperator;
    private final @Nullable Name microsoftOperator;
    private @Nullable String doubt;

    /** Starts at the beginning of a source. */
    public Preprocessor(Source source, Setup setup, Listener listener) {
        this.run = new Run(source, setup, listener);
        this.pragmas = new Pragmas(run);
        this.pragmaOperator = run.names.of("_Pragma");
        this.microsoftOperator = setup.machine().triple().isMsvc() ? run.names.of("__pragma") : null;
        PpToken start = new PpToken(Kind.END, "", (char) 0, null, run.includes.current().lexer.file, 0, 0);
        this.expander = new Expander(run, new Directives(run, pragmas), start);
    }

    /** The tokens at the start of a source as they are written, up to the end of the first line that has any. */
    public static List<PpToken> firstLine(Source source, int most) {
        byte[] start = Arrays.copyOf(source.bytes(), Math.min(source.bytes().length, START_BYTES));
        Text text = new Text(Source.of(source.name(), start), false);
        Lexer lexer = new Lexer(new Inclusion(text, null, -1, true, false), new Names(), text.start);
        List<PpToken> tokens = new ArrayList<>();
        for (PpToken token = lexer.next(); token != null && tokens.size() < most; token = lexer.nextInLine()) {
            tokens.add(token);
        }
        return tokens;
    }

    /** The next token. At the end it is {@link Kind#END}, however often it is asked for. */
    public PpToken next() {
        while (true) {
            PpToken token = expander.next();
            doubt = expander.takeDoubt();
            Name name = token.name;
            if (name == null || (name != pragmaOperator && name != microsoftOperator)) {
                return token;
            }
            try {
                List<PpToken> words = pragmaAfter(token);
                pragmas.carryOut(token, words, doubt != null ? doubt : expander.takeDoubt());
            } catch (Malformed error) {
                run.listener.packingUnknown(run.report(error, expander.site(), doubt));
            }
        }
    }

    /** Why the last token may not be there, or may not be all that is. */
    public @Nullable String doubt() {
        return doubt;
    }

    /** The name of the outermost macro whose expansion gave the last token, or else that token. */
    public PpToken site() {
        return expander.site();
    }

    /** The {@link PpToken#nameNumber} of a spelling. */
    public int nameNumber(String word) {
        return run.names.of(word).number;
    }

    /** What the headers that have been missing so far could have defined. */
    public MissingNames missingNames() {
        return run.missing.names();
    }

    /** One message for each header that could not be found. */
    public List<Diagnostic> missingHeaders() {
        return run.missing.messages();
    }

    /** The paths of the included files that belong to the compiler or the C library. */
    public Set<String> includedFiles() {
        return run.includes.foreign;
    }

    /** The path of each file that was included, and whether it was found in a folder of the system. */
    public Map<String, Boolean> files() {
        return run.includes.opened;
    }

    /** The compiler's macros before any text is read: what follows each name, or nothing if the macro is in doubt. */
    public Map<String, Optional<String>> predefinedMacros() {
        return run.predefined.list();
    }

    /** The source's own macros that take no arguments, as they expand once it has ended. */
    public List<OwnMacros.Expansion> ownMacros() {
        return run.ownMacros.expandAll();
    }

    private List<PpToken> pragmaAfter(PpToken operator) {
        List<PpToken> operand = ComputedMacros.operand(operator, expander, true);
        if (operator.name == microsoftOperator) {
            return operand;
        }
        if (operand.size() != 1 || operand.get(0).kind != Kind.STRING) {
            throw new Malformed(operator, "_Pragma takes one string");
        }
        return run.lex(operand.get(0).unquoted(), operator);
    }
}
