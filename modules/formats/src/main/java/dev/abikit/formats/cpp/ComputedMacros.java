package dev.abikit.formats.cpp;

import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.Quirk;
import dev.abikit.formats.cpp.PpToken.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** The macros that have no definition, such as {@code __LINE__} and {@code __has_include}. */
final class ComputedMacros {
    /** Tells the built-in headers which Clang's they stand for. With MSVC, {@code __clang_major__} could not. */
    static final String CLANG_VERSION = "__abikit_clang";

    /** Other compilers replace macros only in the name of an attribute or a header. */
    private static final Quirk EXPANDS_EVERY_OPERAND = Quirk.of(CCompiler.GCC);

    private final Run run;
    private final Capabilities capabilities;
    private int counter;
    /** Whether the operand of one of these is being read, in which no other may take one. */
    private boolean inOperand;

    ComputedMacros(Run run) {
        this.run = run;
        this.capabilities = new Capabilities(run.setup, run.predefined.compiler());
    }

    /** What a use stands for. Dates have the right form, and the same value at every run. */
    PpToken valueOf(PpToken name, Expander expander) {
        PpToken site = expander.site();
        PpToken place = name.file.equals(site.file) && name.offset >= site.offset ? name : site;
        String file = place.file.nameAt(place.offset);
        return switch (name.text()) {
            case "__FILE__" -> string(name, file);
            case "__FILE_NAME__" -> string(name, file.substring(file.lastIndexOf('/') + 1));
            case "__BASE_FILE__" -> string(name, run.includes.mainPath());
            case "__LINE__" -> number(name, place.file.lineAt(place.offset));
            case "__COUNTER__" -> number(name, counter++);
            case "__INCLUDE_LEVEL__" -> number(name, run.includes.level());
            case CLANG_VERSION ->
                number(name, run.setup.machine().model().release().basis().version());
            case "__DATE__" -> string(name, "Jan  1 1970");
            case "__TIME__" -> string(name, "00:00:00");
            case "__TIMESTAMP__" -> string(name, "Thu Jan  1 00:00:00 1970");
            // The preprocessor carries these out once macros have been replaced.
            case "_Pragma", "__pragma" -> name;
            default -> number(name, query(name, expander));
        };
    }

    /** The tokens in the parentheses after an operator. */
    static List<PpToken> operand(PpToken operator, Expander expander, boolean expand) {
        if (!expander.atParenthesis()) {
            throw new Malformed(operator, "expected '(' after " + operator.text());
        }
        expander.nextUnexpanded();
        List<PpToken> tokens = new ArrayList<>();
        boolean expanding = expand;
        for (int open = 1; ; ) {
            PpToken token = expanding ? expander.next() : expander.nextUnexpanded();
            if (token.kind == Kind.END) {
                throw new Malformed(operator, "the operand of " + operator.text() + " is never closed");
            }
            open += token.symbol == '(' ? 1 : token.symbol == ')' ? -1 : 0;
            if (open == 0) {
                return tokens;
            }
            // A header's name holds no macros.
            expanding &= !tokens.isEmpty() || token.symbol != '<';
            expander.spend(1);
            tokens.add(token);
        }
    }

    private long query(PpToken operator, Expander expander) {
        if (inOperand) {
            throw new Malformed(operator, operator.text() + " cannot stand within another query");
        }
        boolean expand = EXPANDS_EVERY_OPERAND.holds(run.setup.machine().model())
                || operator.text().endsWith("attribute")
                || operator.text().contains("include");
        List<PpToken> operand;
        inOperand = true;
        try {
            operand = operand(operator, expander, expand);
        } finally {
            inOperand = false;
        }
        if (operator.text().startsWith("__has_include")) {
            return hasInclude(operator, HeaderName.of(operator, operand), expander) ? 1 : 0;
        }
        String subject = HeaderName.spelling(operand).replace(" ", "");
        OptionalLong answer = capabilities.answer(operator.text(), subject);
        if (answer.isEmpty()) {
            expander.addDoubt(unknown(operator.text() + "(" + Places.quote(subject) + ")"));
        }
        return answer.orElse(0);
    }

    /** A header's absence says nothing when the folders that would hold it are not searched. */
    private boolean hasInclude(PpToken operator, HeaderName header, Expander expander) {
        boolean next = operator.is("__has_include_next");
        if (run.includes.exists(header, next)) {
            return true;
        }
        if (run.includes.current().lexer.file.builtIn) {
            return false;
        }
        OptionalLong shipped =
                run.includes.searchesCompilers(next) ? capabilities.ships(header.path()) : OptionalLong.of(0);
        if (shipped.isEmpty()) {
            expander.addDoubt(unknown(operator.text() + "(" + header + ")"));
        } else if (shipped.getAsLong() == 0) {
            expander.addDoubt(run.missing.doubtAboutHeader(header, run.includes.hasLibrary()));
        }
        return shipped.orElse(0) != 0;
    }

    private String unknown(String question) {
        return "the answer depends on " + question + ", which is not known for "
                + run.setup.machine().model().release() + " on this target";
    }

    private static PpToken string(PpToken name, String content) {
        return name.replacedBy(Kind.STRING, PpToken.quoted(content));
    }

    private static PpToken number(PpToken name, long value) {
        return name.replacedBy(Kind.NUMBER, Long.toString(value));
    }
}
