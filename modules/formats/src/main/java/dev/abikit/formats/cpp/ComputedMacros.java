package dev.abikit.formats.cpp;

import dev.abikit.core.ctype.CCompiler;
import dev.abikit.formats.cpp.PpToken.Kind;
import java.util.ArrayList;
import java.util.List;

/** The macros that have no definition, such as {@code __LINE__} and {@code __has_include}. */
final class ComputedMacros {
    static final String OF_BOTH = """
            __FILE__ __FILE_NAME__ __BASE_FILE__ __LINE__ __COUNTER__ __INCLUDE_LEVEL__ __DATE__ __TIME__ __TIMESTAMP__
            __has_include __has_include_next __has_attribute __has_c_attribute __has_builtin""";
    static final String OF_GCC = "__has_cpp_attribute";
    static final String OF_CLANG = """
            __has_feature __has_extension __has_declspec_attribute __has_warning __has_constexpr_builtin __is_identifier
            __building_module __is_target_arch __is_target_vendor __is_target_os __is_target_environment""";

    private final Run run;
    private int counter;
    /** Whether the operand of one of these is being read, in which no other may take one. */
    private boolean inOperand;

    ComputedMacros(Run run) {
        this.run = run;
    }

    /** What a use stands for. Dates have the right form, and the same value at every run. */
    PpToken valueOf(PpToken name, Expander expander) {
        PpToken site = expander.site();
        PpToken place = name.file.equals(site.file) && name.offset >= site.offset ? name : site;
        String file = place.file.nameAt(place.offset);
        return switch (name.text) {
            case "__FILE__" -> string(name, file);
            case "__FILE_NAME__" -> string(name, file.substring(file.lastIndexOf('/') + 1));
            case "__BASE_FILE__" -> string(name, run.includes.mainPath());
            case "__LINE__" -> number(name, place.file.lineAt(place.offset));
            case "__COUNTER__" -> number(name, counter++);
            case "__INCLUDE_LEVEL__" -> number(name, run.includes.level());
            case "__DATE__" -> string(name, "Jan  1 1970");
            case "__TIME__" -> string(name, "00:00:00");
            case "__TIMESTAMP__" -> string(name, "Thu Jan  1 00:00:00 1970");
            default -> number(name, query(name, expander));
        };
    }

    /** The tokens in the parentheses after an operator. */
    static List<PpToken> operand(PpToken operator, Expander expander, boolean expand) {
        if (!expander.atParenthesis()) {
            throw new Malformed(operator, "expected '(' after " + operator.text);
        }
        expander.nextUnexpanded();
        List<PpToken> tokens = new ArrayList<>();
        boolean expanding = expand;
        for (int open = 1; ; ) {
            PpToken token = expanding ? expander.next() : expander.nextUnexpanded();
            if (token.kind == Kind.END) {
                throw new Malformed(operator, "the operand of " + operator.text + " is never closed");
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
            throw new Malformed(operator, operator.text + " cannot stand within another query");
        }
        CCompiler compiler = run.setup.machine().compiler();
        boolean expand =
                compiler == CCompiler.GCC || operator.text.endsWith("attribute") || operator.text.contains("include");
        List<PpToken> operand;
        inOperand = true;
        try {
            operand = operand(operator, expander, expand);
        } finally {
            inOperand = false;
        }
        if (operator.text.startsWith("__has_include")) {
            return hasInclude(operator, HeaderName.of(operator, operand), expander) ? 1 : 0;
        }
        String subject = HeaderName.spelling(operand).replace(" ", "");
        if (operator.text.startsWith("__is_target")) {
            expander.addDoubt(operator.text + " is not modelled");
            return 0;
        }
        return Capabilities.of(operator.text, subject, run.setup.machine(), run.standard);
    }

    /** That a header is absent says nothing when the folders that would hold it are not searched. */
    private boolean hasInclude(PpToken operator, HeaderName header, Expander expander) {
        boolean found = run.includes.exists(header, operator.is("__has_include_next"));
        if (!found && !run.includes.current().lexer.file.builtIn) {
            expander.addDoubt(run.missing.doubtAboutHeader(header, run.includes.hasLibrary()));
        }
        return found;
    }

    private static PpToken string(PpToken name, String content) {
        return name.replacedBy(Kind.STRING, PpToken.quoted(content));
    }

    private static PpToken number(PpToken name, long value) {
        return name.replacedBy(Kind.NUMBER, Long.toString(value));
    }
}
