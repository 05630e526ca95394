package dev.abikit.formats.c;

import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.OpaqueType;
import dev.abikit.core.ctype.RecordType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Reads the declarations at file scope, and finds the start of the next one after an error. */
final class DeclarationParser {
    private final Parsers parsers;
    private final Tokens tokens;
    private final Types types;
    private final Scope scope;
    private int linkageBlocks;
    private boolean inTypedef;
    private boolean declaredFunction;

    DeclarationParser(Parsers parsers) {
        this.parsers = parsers;
        this.tokens = parsers.tokens;
        this.types = parsers.types;
        this.scope = parsers.scope;
    }

    void parseAll() {
        while (!tokens.atEnd()) {
            tokens.startDeclaration();
            inTypedef = false;
            declaredFunction = false;
            Token start = tokens.peek();
            try {
                if (!skipWrapper()) {
                    declaration();
                }
                scope.settle(tokens.doubt());
            } catch (SyntaxError error) {
                recover(start, error);
            }
            Token macro = parsers.takeMacroCall();
            if (macro != null && !inTypedef && !declaredFunction) {
                tokens.problems().report(macro, Reasons.unknownName(macro));
            }
        }
    }

    /** Skips a lone semicolon, or one end of what makes a header usable from C++. */
    private boolean skipWrapper() {
        if (tokens.at("extern") && tokens.peek(1).is("\"C\"") && tokens.peek(2).is("{")) {
            tokens.next();
            tokens.next();
            linkageBlocks++;
        } else if (tokens.at("}") && linkageBlocks > 0) {
            linkageBlocks--;
        } else if (!tokens.at(";")
                && !tokens.at("__BEGIN_DECLS")
                && !tokens.at("__END_DECLS")
                && !tokens.at("__extension__")) {
            return false;
        }
        tokens.next();
        return true;
    }

    private void declaration() {
        if (parsers.expressions.atStaticAssertion()) {
            parsers.expressions.staticAssertion();
        } else if (parsers.keyword(tokens.peek()).equals("__asm__")
                && tokens.peek(1).is("(")) {
            tokens.next();
            tokens.skipBracketed();
        } else {
            Specifiers specifiers = parsers.specifiers.parse();
            inTypedef = specifiers.isTypedef();
            if (tokens.at(";") || tokens.atEnd()) {
                checkDeclaresSomething(specifiers);
            } else if (declarators(specifiers)) {
                return;
            }
        }
        endDeclaration();
    }

    /** A word on its own can only be a macro, and what it declares is unknown. */
    private static void checkDeclaresSomething(Specifiers specifiers) {
        if (specifiers.unknownName() != null) {
            throw new SyntaxError(specifiers.unknownName(), Reasons.unknownName(specifiers.unknownName()));
        }
    }

    /** Reads the declarators, and tells whether they ended with the body of a function. */
    private boolean declarators(Specifiers specifiers) {
        do {
            boolean followsBody = tokens.previous().is("}");
            Declarator declarator = parsers.declarators.parse(specifiers, DeclaratorParser.Place.FILE);
            Token name = Objects.requireNonNull(declarator.name());
            if (followsBody && !inTypedef && isAttributeMacro(name)) {
                tokens.addDoubt(Reasons.unknownName(name));
            }
            if (inTypedef) {
                typedef(name, declarator);
                continue;
            }
            CType type = types.doubted(types.doubted(declarator.type(), declarator.attributes().doubt), tokens.doubt());
            if (types.isFunction(type)) {
                parsers.functions.declare(name, type);
                declaredFunction = true;
            }
            Operand value = Operand.variable(type);
            scope.declare(
                    name.text(), new Scope.Value(declarator.attributes().alignment == 0 ? value : value.realigned()));
            if (types.isFunction(type) && tokens.at("{")) {
                tokens.skipBracketed();
                return true;
            }
            if (tokens.accept("=")) {
                skipInitialiser();
            }
        } while (tokens.accept(","));
        return false;
    }

    /** In {@code struct s {...} PACKED;} C sees a variable, but in text that is not preprocessed it is rarely one. */
    private boolean isAttributeMacro(Token name) {
        return name.looksLikeMacro()
                && !tokens.problems().isPreprocessed()
                && !tokens.at("=")
                && !tokens.previous().is("]");
    }

    private void typedef(Token name, Declarator declarator) {
        Attributes attributes = declarator.attributes();
        CCompiler compiler = parsers.model.compiler();
        CType type = declarator.type();
        if (attributes.transparentUnion && type.canonical() instanceof RecordType union) {
            // GCC makes a new type. Clang marks the union itself, under all of its names.
            CType transparent = TypeAttributes.transparent(union, compiler);
            if (compiler == CCompiler.CLANG && !transparent.equals(union)) {
                types.replace(union, transparent);
            }
            type = transparent;
        } else if ((attributes.transparentUnion || attributes.alignment != 0) && !type.isComplete()) {
            attributes.addDoubt(Types.doubtOf(type));
        }
        type = types.doubted(types.doubted(type, attributes.doubtOnType(compiler)), tokens.doubt());
        CType alias =
                types.alias(name.text(), type, attributes.alignment == 0 ? type.alignment() : attributes.alignment);
        if (scope.lookUp(name.text()) instanceof Scope.Typedef earlier) {
            alias = redefined(name, types.resolve(earlier.type()), alias);
        }
        scope.declare(name.text(), new Scope.Typedef(alias));
    }

    private CType redefined(Token name, CType earlier, CType later) {
        if (Types.doubtOf(earlier) != null || Types.doubtOf(later) != null) {
            return Types.doubtOf(earlier) != null ? earlier : later;
        }
        if (!types.passedAlike(earlier, later)) {
            return types.doubted(
                    later, tokens.report(new SyntaxError(name, "conflicting types for '" + name.text() + "'")));
        }
        return earlier.alignment() == later.alignment()
                ? earlier
                : types.doubted(later, Reasons.unmodelled("a typedef that is repeated with another alignment"));
    }

    private void skipInitialiser() {
        while (!tokens.at(",") && !tokens.at(";") && !tokens.atEnd()) {
            if (Brackets.isOpener(tokens.peek())) {
                tokens.skipBracketed();
            } else {
                tokens.nextWithoutDoubt();
            }
        }
    }

    /** The last semicolon is optional. One that is missing at the end of a line costs no other declaration. */
    private void endDeclaration() {
        if (tokens.accept(";") || tokens.atEnd()) {
            return;
        }
        SyntaxError missing = tokens.expected("';'");
        if (!atLineWithDeclaration() || tokens.doubt() != null) {
            throw missing;
        }
        tokens.report(missing);
    }

    /** Reports a faulty declaration and skips it. Whatever it defined, or might have as a typedef, becomes unknown. */
    private void recover(Token start, SyntaxError error) {
        List<String> skippedNames = skipRest(start);
        String doubt = tokens.doubt();
        String reason =
                tokens.report(doubt == null ? error : new SyntaxError(error.token(), error.message() + ": " + doubt));
        parsers.takeMacroCall();
        scope.settle(reason);
        for (String name : skippedNames) {
            if (scope.lookUp(name) == null) {
                scope.declare(name, new Scope.Typedef(new OpaqueType(name, reason)));
            }
        }
    }

    /** Skips to the end of a declaration, and returns the names that a typedef could have declared on the way. */
    private List<String> skipRest(Token start) {
        Brackets outside = start.context().brackets();
        boolean neverStarted = tokens.peek().offset() == start.offset();
        List<String> names = new ArrayList<>();
        boolean inBody = false;
        while (!tokens.atEnd()) {
            boolean followsParenthesis = tokens.previous().is(")");
            Token token = tokens.next();
            if (token.context().brackets().curly() > outside.curly()) {
                continue;
            }
            boolean unbracketed = token.context().brackets().equals(outside);
            if (inTypedef && unbracketed && token.isName()) {
                names.add(token.text());
            }
            inBody |= token.is("{") && followsParenthesis && !inTypedef;
            boolean couldEnd = token.is("}") || (neverStarted && unbracketed && !token.is("{"));
            if (token.is(";") || (token.is("}") && (inBody || neverStarted)) || (couldEnd && atLineWithDeclaration())) {
                break;
            }
        }
        return names;
    }

    private boolean atLineWithDeclaration() {
        return tokens.peek().startsLine() && parsers.startsType(tokens.peek());
    }
}
