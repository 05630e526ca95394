package dev.abikit.formats.c.parse;

import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.FunctionType;
import dev.abikit.core.ctype.Parameter;
import dev.abikit.core.ctype.ScalarKind;
import dev.abikit.core.ctype.VoidType;
import dev.abikit.core.guard.Limit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The parenthesised parameters of a function declarator, with any arguments of one call after the ellipsis. */
final class ParameterList {
    private final Parsers parsers;
    private final Tokens tokens;
    private final List<Parameter> parameters = new ArrayList<>();
    private final List<Parameter> call = new ArrayList<>();
    /** The bare unknown words among the parameters. In an old-style definition, all are, and they are the names. */
    private final List<String> bareWords = new ArrayList<>();

    private boolean variadic;
    private boolean prototyped;
    private @Nullable String doubt;

    private ParameterList(Parsers parsers) {
        this.parsers = parsers;
        this.tokens = parsers.tokens;
    }

    static ParameterList parse(Parsers parsers) {
        ParameterList list = new ParameterList(parsers);
        parsers.scope.enter();
        try {
            list.doubt = parsers.tokens.enclosed(list::contents);
        } finally {
            parsers.scope.leave();
        }
        return list;
    }

    CType returning(CType result) {
        if (doubt != null) {
            return parsers.types.unknownFunction(result, doubt);
        }
        FunctionType type = new FunctionType(result, parameters, variadic);
        if (!prototyped) {
            return type.withoutPrototype();
        }
        if (!call.isEmpty()) {
            parsers.functions.noteCall(type, call);
        }
        return type;
    }

    /** Reads the declarations of {@code int f(a, b) char a; float b;}, if any. Such arguments travel promoted. */
    void parseOldStyleDeclarations() {
        if (bareWords.isEmpty()
                || bareWords.size() != parameters.size()
                || !(tokens.at('{') || startsDeclarationOfBareWord())) {
            return;
        }
        if (tokens.at('{') && tokens.problems().missingHeaderFor(bareWords.get(0)) != null) {
            // Since C23 a definition may leave its parameters unnamed, so these words could be types.
            return;
        }
        Map<String, CType> declared = new HashMap<>();
        while (!tokens.at('{')) {
            Specifiers specifiers = parsers.specifiers.parse();
            do {
                Declarator declarator = parsers.declarators.parse(specifiers, DeclaratorParser.Place.MEMBER);
                declared.put(declarator.nameOrEmpty(), parsers.model.promote(adjusted(declarator)));
            } while (tokens.accept(','));
            tokens.expect(';');
        }
        parameters.clear();
        for (String name : bareWords) {
            parameters.add(new Parameter(name, declared.getOrDefault(name, parsers.model.scalar(ScalarKind.INT))));
        }
        prototyped = false;
    }

    /** Looks at the first few tokens only, which tells such a declaration from one that follows a missing semicolon. */
    private boolean startsDeclarationOfBareWord() {
        if (!parsers.startsType(tokens.peek()) || parsers.attributes.atAttribute()) {
            return false;
        }
        int braces = tokens.peek().brackets.curly();
        for (int distance = 1; distance < Limit.NESTING.maximum(); distance++) {
            Token token = tokens.peek(distance);
            if (token.brackets.curly() == braces && (token.is(';') || bareWords.contains(token.text()))) {
                return !token.is(';');
            }
        }
        return false;
    }

    private void contents() {
        Token open = tokens.previous();
        prototyped = parsers.isC23 || !tokens.at(')');
        List<Parameter> announced = new ArrayList<>();
        for (boolean more = !tokens.at(')'); more; more = tokens.accept(',') || acceptAnnouncement(open, announced)) {
            if (!variadic && tokens.accept("...")) {
                variadic = true;
            } else {
                parameter();
            }
        }
        if (!tokens.at(')')) {
            throw tokens.expected("',' or ')'");
        }
        for (Parameter early : announced) {
            if (early.name().isEmpty()
                    || parameters.stream().noneMatch(it -> it.name().equals(early.name()))) {
                throw new SyntaxError(open, "parameters are separated by ',', not ';'");
            }
        }
    }

    /**
     * In GCC's {@code f(size_t n; char buf[n], size_t n)}, which manual pages use, what precedes the semicolon only
     * announces later parameters. If the list is not closed soon after, its parenthesis was forgotten instead.
     */
    private boolean acceptAnnouncement(Token open, List<Parameter> announced) {
        if (variadic || !tokens.at(';')) {
            return false;
        }
        for (int distance = 1; distance < Limit.NESTING.maximum(); distance++) {
            if (Brackets.match(open, tokens.peek(distance))) {
                announced.addAll(parameters);
                parameters.clear();
                return tokens.accept(';');
            }
        }
        return false;
    }

    private void parameter() {
        Token start = tokens.peek();
        Specifiers specifiers = parsers.specifiers.parse();
        Declarator declarator = parsers.declarators.parse(specifiers, DeclaratorParser.Place.PARAMETER);
        if (declarator.type().canonical() == VoidType.VOID) {
            if (declarator.name() != null || variadic || !parameters.isEmpty() || !tokens.at(')')) {
                throw new SyntaxError(start, "'void' must be the only parameter, and have no name");
            }
            return;
        }
        CType type = adjusted(declarator);
        (variadic ? call : parameters).add(new Parameter(declarator.nameOrEmpty(), type));
        Tokens.checkLength(parameters.size() + call.size(), "a parameter list");
        if (declarator.name() != null) {
            parsers.scope.declare(declarator.name().identifier, Operand.variable(type));
        } else if (start.offset() == tokens.previous().offset()
                && (specifiers.unknownName() != null || parsers.scope.isInformalType(start))) {
            bareWords.add(start.text());
        }
    }

    private CType adjusted(Declarator declarator) {
        if (declarator.attributes().transparentUnion) {
            declarator.attributes().addDoubt(Reasons.unmodelled("'transparent_union' on a parameter"));
        }
        return parsers.types.doubted(parsers.types.decay(declarator.type()), declarator.attributes().doubt);
    }
}
