package dev.abikit.formats.c.parse;

import dev.abikit.core.ctype.ArrayType;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.OpaqueType;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.ctype.ScalarType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Reads the declarations at file scope, and finds the start of the next one after an error. */
final class DeclarationParser {
    private final Parsers parsers;
    private final Tokens tokens;
    private final Types types;
    private final Scope scope;
    private final Initialisers initialisers;
    private int linkageBlocks;
    private boolean inTypedef;
    private boolean declaredFunction;

    DeclarationParser(Parsers parsers) {
        this.parsers = parsers;
        this.tokens = parsers.tokens;
        this.types = parsers.types;
        this.scope = parsers.scope;
        this.initialisers = new Initialisers(parsers);
    }

    void parseAll() {
        while (!tokens.atEnd()) {
            tokens.startDeclaration();
            inTypedef = false;
            declaredFunction = false;
            parsers.fileScopeName = null;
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
        if (tokens.at("extern") && tokens.peek(1).is("\"C\"") && tokens.peek(2).is('{')) {
            tokens.next();
            tokens.next();
            linkageBlocks++;
        } else if (tokens.at('}') && linkageBlocks > 0) {
            linkageBlocks--;
        } else if (!tokens.at(';')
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
        } else if (parsers.keyword(tokens.peek()).is("__asm__")
                && tokens.peek(1).is('(')) {
            tokens.next();
            tokens.skipBracketed();
        } else {
            Specifiers specifiers = parsers.specifiers.parse();
            inTypedef = specifiers.isTypedef();
            if (tokens.at(';') || tokens.atEnd()) {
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
            boolean followsBody = tokens.previous().is('}');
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
            if (!types.isFunction(type)) {
                variable(name, type, declarator, specifiers);
                continue;
            }
            parsers.functions.declare(
                    name, underPragmas(type, name), declarator, specifiers.isStatic(), tokens.at('{'));
            declaredFunction = true;
            // C forbids a function to have the name of a typedef. If one does, later uses as a type are still clear.
            if (!(scope.lookUp(name) instanceof Scope.Typedef)) {
                scope.declare(name.identifier, lvalue(type, declarator));
            }
            if (tokens.at('{')) {
                tokens.skipBracketed();
                return true;
            }
            if (tokens.accept('=')) {
                initialisers.skip(name);
            }
        } while (tokens.accept(','));
        return false;
    }

    private void variable(Token name, CType declared, Declarator declarator, Specifiers specifiers) {
        parsers.functions.noteObject(name, tokens.doubt());
        CType type = declared;
        if (!type.isComplete()
                && scope.lookUp(name) instanceof Operand earlier
                && type.canonical() instanceof ArrayType
                && earlier.type().canonical() instanceof ArrayType) {
            type = earlier.type();
        }
        parsers.variables.declare(name, type, declarator.label(), specifiers);
        scope.declare(name.identifier, lvalue(type, declarator));
        if (!tokens.accept('=')) {
            return;
        }
        if (type.canonical() instanceof ArrayType array && !array.isComplete()) {
            CType completed = initialisers.completed(array);
            parsers.variables.declare(name, completed, declarator.label(), specifiers);
            scope.declare(name.identifier, lvalue(completed, declarator));
        } else if (specifiers.isConstexpr()
                && (Types.integerOf(type) != null || type.canonical() instanceof ScalarType)) {
            Operand value = initialisers.value(type);
            scope.declare(name.identifier, declarator.attributes().alignment != 0 ? value.realigned() : value);
        }
        initialisers.skip(name);
    }

    private static Operand lvalue(CType type, Declarator declarator) {
        Operand value = Operand.variable(type);
        return declarator.attributes().alignment != 0 ? value.realigned() : value;
    }

    /** A function's type with what the pragmas in force add to its declaration. */
    private CType underPragmas(CType type, Token name) {
        Packing pragmas = name.context().packing();
        CType targeted = pragmas.target().isEmpty()
                ? type
                : parsers.conventions.applyIfFunction(type, Map.of("target", pragmas.target()));
        return types.doubted(targeted, pragmas.doubtOnAll());
    }

    /** In {@code struct s {...} PACKED;} C sees a variable, but in text that is not preprocessed it is rarely one. */
    private boolean isAttributeMacro(Token name) {
        return name.looksLikeMacro()
                && !tokens.problems().isPreprocessed()
                && !tokens.at('=')
                && !tokens.previous().is(']');
    }

    private void typedef(Token name, Declarator declarator) {
        Attributes attributes = declarator.attributes();
        CType type = declarator.type();
        types.noteTypedef(name.text(), type);
        if (attributes.transparentUnion && type.canonical() instanceof RecordType union) {
            CType transparent = TypeAttributes.transparent(union, parsers.model);
            if (Quirks.TRANSPARENCY_MARKS_UNION.holds(parsers.model) && !transparent.equals(union)) {
                types.replace(union, transparent);
            }
            type = transparent;
        } else if ((attributes.transparentUnion || attributes.alignment != 0) && !type.isComplete()) {
            attributes.addDoubt(Types.doubtOf(type));
        }
        type = types.doubted(types.doubted(type, attributes.doubtOnType(parsers.model)), tokens.doubt());
        CType alias = attributes.alias(name.text(), type, parsers.model);
        if (scope.lookUp(name) instanceof Scope.Typedef earlier) {
            alias = redefined(name, types.resolve(earlier.type()), alias);
        }
        scope.declareTypedef(name, alias);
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

    /** The last semicolon is optional. One that is missing at the end of a line costs no other declaration. */
    private void endDeclaration() {
        if (tokens.accept(';') || tokens.atEnd()) {
            return;
        }
        SyntaxError missing = tokens.expected("';'");
        if (!atLineWithDeclaration() || tokens.doubt() != null) {
            throw missing;
        }
        tokens.report(missing);
    }

    /** Reports a faulty declaration and skips it. Whatever it declared, or might have, becomes unknown. */
    private void recover(Token start, SyntaxError error) {
        List<Token> mentioned = new ArrayList<>();
        List<Token> skippedNames = skipRest(start, mentioned);
        String doubt = tokens.doubt();
        String reason =
                tokens.report(doubt == null ? error : new SyntaxError(error.token(), error.message() + ": " + doubt));
        parsers.takeMacroCall();
        scope.settle(reason);
        Token declared = parsers.fileScopeName;
        if (declared != null && inTypedef) {
            scope.declareTypedef(declared, new OpaqueType(declared.text(), reason));
        } else if (declared != null) {
            mentioned.add(declared);
        }
        for (Token name : mentioned) {
            parsers.functions.doubt(name.text(), reason);
        }
        for (Token name : skippedNames) {
            if (scope.lookUp(name) == null) {
                scope.declareTypedef(name, new OpaqueType(name.text(), reason));
            }
        }
    }

    /**
     * Skips to the end of a declaration, and returns the names that a typedef could have declared on the way.
     *
     * @param functions gets the names that any other declaration could have declared as functions
     */
    private List<Token> skipRest(Token start, List<Token> functions) {
        Brackets outside = start.brackets;
        boolean neverStarted = tokens.peek().offset() == start.offset();
        List<Token> names = new ArrayList<>();
        boolean inBody = false;
        while (!tokens.atEnd()) {
            boolean followsParenthesis = tokens.previous().is(')');
            boolean standsAlone = tokens.previous().is('(') || tokens.previous().is(',');
            Token token = tokens.next();
            if (token.brackets.curly() > outside.curly()) {
                continue;
            }
            boolean unbracketed = token.brackets.equals(outside);
            if (inTypedef && unbracketed && token.isName()) {
                names.add(token);
            } else if (!inTypedef && token.isName() && (unbracketed || standsAlone || tokens.at('('))) {
                functions.add(token);
            }
            inBody |= token.is('{') && followsParenthesis && !inTypedef;
            boolean couldEnd = token.is('}') || (neverStarted && unbracketed && !token.is('{'));
            if (token.is(';') || (token.is('}') && (inBody || neverStarted)) || (couldEnd && atLineWithDeclaration())) {
                break;
            }
        }
        return names;
    }

    private boolean atLineWithDeclaration() {
        return tokens.peek().startsLine() && parsers.startsType(tokens.peek());
    }
}
