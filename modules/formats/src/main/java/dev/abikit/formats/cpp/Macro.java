package dev.abikit.formats.cpp;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A macro. Most are never used, so a definition is only a place in a file until it is first needed. */
final class Macro {
    private static final PpToken[] NOTHING = {};
    private static final int[] NO_PARAMETERS = {};

    /** For a macro such as {@code __LINE__}, which the preprocessor works out at each use, there is no file. */
    final @Nullable Inclusion file;

    final int offset;
    private boolean parsed;

    /** Whether it is being expanded. */
    boolean busy;

    /** A definition that may hold in place of this one. */
    @Nullable
    Macro alternative;

    PpToken[] body = NOTHING;
    /** For each token of the body, the parameter that it names, or -1. */
    int[] parameterAt = NO_PARAMETERS;

    int parameters;
    boolean variadic;
    /** Whether the body is the replacement as it stands. */
    boolean plain;

    /** A definition whose parameters or body start at an offset. */
    Macro(@Nullable Inclusion file, int offset) {
        this.file = file;
        this.offset = offset;
    }

    boolean isComputed() {
        return file == null;
    }

    boolean takesArguments() {
        return file != null && file.text.bytes[offset] == '(';
    }

    /** Reads the definition, or throws {@link Malformed}. */
    void parse(Names names) {
        if (parsed || file == null) {
            return;
        }
        Lexer lexer = new Lexer(file, names, offset);
        Map<Name, Integer> indices = takesArguments() ? parameterList(lexer, names) : Map.of();
        body = PpToken.array(lexer.restOfLine());
        parameters = indices.size();
        parameterAt = new int[body.length];
        plain = true;
        for (int i = 0; i < body.length; i++) {
            Name name = body[i].name;
            parameterAt[i] = name == null ? -1 : indices.getOrDefault(name, -1);
            plain &= parameterAt[i] < 0 && body[i].symbol != PpToken.PASTE && !isOptional(i);
        }
        if (body.length > 0) {
            body[0] = body[0].withFlags(0);
            checkOperators();
        }
        parsed = true;
    }

    /** Whether a token of the body is {@code __VA_OPT__}, with its parenthesis. */
    boolean isOptional(int index) {
        return variadic && index + 1 < body.length && body[index + 1].symbol == '(' && body[index].is("__VA_OPT__");
    }

    /** Whether a token of the body is the operator {@code #}. */
    boolean isStringizer(int index) {
        return body[index].symbol == '#' && takesArguments();
    }

    /** Whether two definitions are the same, as C requires of one that is repeated. */
    boolean sameAs(Macro other, Names names) {
        try {
            return spelling(names).equals(other.spelling(names));
        } catch (Malformed malformed) {
            return false;
        }
    }

    private List<Object> spelling(Names names) {
        parse(names);
        List<Object> spelling = new ArrayList<>(List.of(isComputed(), takesArguments(), parameters, variadic));
        for (int i = 0; i < body.length; i++) {
            spelling.add(parameterAt[i] < 0 ? body[i].text() : parameterAt[i]);
        }
        return spelling;
    }

    private Map<Name, Integer> parameterList(Lexer lexer, Names names) {
        Map<Name, Integer> indices = new HashMap<>();
        PpToken open = lexer.next();
        PpToken token = next(lexer, open);
        while (token.symbol != ')' || !indices.isEmpty()) {
            variadic = token.is("...");
            Name name = variadic ? names.of("__VA_ARGS__") : token.name;
            if (name == null || indices.put(name, indices.size()) != null) {
                throw Malformed.expected("the name of a new parameter", token);
            }
            token = next(lexer, open);
            if (!variadic && token.is("...")) {
                variadic = true;
                token = next(lexer, open);
            }
            if (token.symbol == ')') {
                break;
            }
            if (token.symbol != ',' || variadic) {
                throw Malformed.expected(variadic ? "')'" : "',' or ')'", token);
            }
            token = next(lexer, open);
        }
        return indices;
    }

    private static PpToken next(Lexer lexer, PpToken open) {
        PpToken token = lexer.nextInLine();
        return token == null ? open.replacedBy(PpToken.Kind.END, "") : token;
    }

    private void checkOperators() {
        for (int i = 0; i < body.length; i++) {
            boolean last = i == body.length - 1;
            if (body[i].symbol == PpToken.PASTE && (i == 0 || last)) {
                throw new Malformed(body[i], "'##' cannot stand at either end of a macro");
            }
            if (isStringizer(i) && (last || (parameterAt[i + 1] < 0 && !isOptional(i + 1)))) {
                throw new Malformed(body[i], "'#' is not followed by a parameter");
            }
        }
    }
}
