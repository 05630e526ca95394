package dev.abikit.formats.c.parse;

import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.formats.cpp.Setup;
import dev.abikit.formats.cpp.Standard;
import dev.abikit.formats.source.Source;
import org.jspecify.annotations.Nullable;

/** The parsers of one source, which call each other as C's grammar does, and the tables that they share. */
final class Parsers {
    final Tokens tokens;
    final ForeignText foreign;
    final CPlacer platform;
    final Standard standard;
    final boolean isC23;
    final DataModel model;
    final Types types;
    final Scope scope;
    final Functions functions;
    final Variables variables;
    final Conventions conventions;
    final AttributeParser attributes;
    final SpecifierParser specifiers;
    final DeclaratorParser declarators;
    final TagParser tags;
    final ExpressionParser expressions;
    /** The name of the declarator at file scope that is being read, so that an error in it can be held against it. */
    @Nullable
    Token fileScopeName;

    private @Nullable Token macroCall;
    private boolean declaresKeyword;

    Parsers(Source source, Setup setup) {
        TokenSource input = new TokenSource(source, setup);
        this.foreign = input.foreign;
        this.tokens = new Tokens(input);
        this.platform = setup.machine().platform();
        this.standard = setup.standard();
        this.model = platform.dataModel();
        this.isC23 = standard.isC23(model);
        this.types = new Types(platform);
        this.scope = new Scope(types, model, tokens.problems());
        this.functions = new Functions(types, platform, tokens.problems(), input.renames);
        this.variables = new Variables(types, input.renames);
        this.conventions = new Conventions(this);
        this.attributes = new AttributeParser(this);
        this.specifiers = new SpecifierParser(this);
        this.declarators = new DeclaratorParser(this);
        this.tags = new TagParser(this);
        this.expressions = new ExpressionParser(this);
    }

    /** Takes the name that a declaration declares. One that C23 has made a keyword is accepted, but counts as a fault. */
    Token declaredName() {
        Token name = tokens.expectName();
        declaresKeyword |=
                isC23 && Keyword.isNewInC23(name.text()) && name.context().doubt() == null;
        return name;
    }

    /** A measure of how much of the source so far the compiler would reject. */
    int faults() {
        return tokens.problems().diagnostics().size() + (declaresKeyword ? 1 : 0);
    }

    /** The type that the source has declared under a name, if it has. */
    @Nullable
    CType typedef(String name) {
        return tokens.source().identifier(name).symbol instanceof Scope.Typedef typedef ? typedef.type() : null;
    }

    /** The keyword that a token is here. */
    Keyword keyword(Token token) {
        Keyword keyword = token.keyword();
        return keyword.soft && scope.lookUp(token) != null ? Keyword.NONE : keyword;
    }

    /** Whether a token is a specifier or the name of a known type. */
    boolean startsType(Token token) {
        Keyword.Role role = keyword(token).role;
        return role == Keyword.Role.NONE
                ? token.isName() && scope.typeNamed(token) != null
                : role != Keyword.Role.OTHER;
    }

    /** Skips what can only be a use of a macro, with any arguments, and doubts the rest because of it. */
    void skipMacroUse() {
        Token word = tokens.next();
        tokens.addDoubt(Reasons.unknownName(word));
        if (tokens.at('(') && !tokens.peek(1).is('*')) {
            tokens.skipBracketed();
            if (macroCall == null && tokens.isOutermost()) {
                macroCall = word;
            }
        }
    }

    /** The first macro with arguments at file scope since the last call. There could be a function behind it. */
    @Nullable
    Token takeMacroCall() {
        Token macro = macroCall;
        macroCall = null;
        return macro;
    }
}
