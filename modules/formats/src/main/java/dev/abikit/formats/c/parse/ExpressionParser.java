package dev.abikit.formats.c.parse;

import dev.abikit.core.ctype.ArrayType;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.ScalarKind;
import dev.abikit.core.ctype.VectorType;
import dev.abikit.core.ctype.VoidType;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.formats.cpp.PpToken.Kind;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.lang3.mutable.MutableBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Reads expressions for their type, and for their value where it is a constant.
 *
 * <p>What cannot be known raises {@link UnsupportedException}, which the nearest enclosing brackets turn into a doubt.
 */
final class ExpressionParser {
    private final Parsers parsers;
    private final Tokens tokens;
    private final DataModel model;
    private final Operators operators;
    private final Literals literals;
    private boolean hasWideVectors;

    ExpressionParser(Parsers parsers) {
        this.parsers = parsers;
        this.tokens = parsers.tokens;
        this.model = parsers.model;
        this.operators = new Operators(parsers);
        this.literals = new Literals(model);
    }

    /** Reads an integer constant expression. */
    Operand constant() {
        Token start = tokens.peek();
        Operand operand = operators.load(conditional());
        if (operand.value() == null || Types.integerOf(operand.type()) == null) {
            throw new UnsupportedException(
                    "the expression on " + tokens.problems().lineOf(start) + " is not an integer constant");
        }
        return operand;
    }

    /** Reads a constant that counts something. One too large for a {@code long} is past every limit anyway. */
    long size() {
        Token start = tokens.peek();
        BigInteger value = constant().known();
        if (value.signum() < 0) {
            throw new SyntaxError(start, "expected a size, found the negative value " + value);
        }
        return value.min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
    }

    /** Reads the operand of {@code typeof}. */
    CType typeOrExpression() {
        if (startsTypeName(0)) {
            return parsers.declarators.typeName();
        }
        int realigned = operators.realignedOperands();
        CType type = parsers.types.resolve(expression().type());
        requireSureAlignment(realigned);
        return type;
    }

    /** The compilers keep the alignment of an operand's typedef through some operators, and not the same ones. */
    private void requireSureAlignment(int realignedBefore) {
        if (operators.realignedOperands() != realignedBefore) {
            throw new UnsupportedException(Reasons.unmodelled("the type of arithmetic on a realigned type"));
        }
    }

    /** Reads adjacent string literals, and returns what stands between their quotes. */
    String text() {
        StringBuilder text = new StringBuilder();
        for (Token part : strings()) {
            text.append(part.text(), part.text().indexOf('"') + 1, part.text().length() - 1);
        }
        return text.toString();
    }

    /** Reads the strings of an {@code asm} label, and returns the symbol. */
    String label() {
        String symbol = literals.decoded(strings());
        if (symbol.indexOf(0) >= 0 || symbol.indexOf(0xFFFD) >= 0) {
            throw new UnsupportedException("an asm label is not text in UTF-8");
        }
        return symbol;
    }

    /** Reads adjacent string literals, and returns their type. */
    ArrayType string() {
        return (ArrayType) literals.string(strings()).type();
    }

    /** Reads the initialiser of a scalar. */
    Operand convertedTo(CType type) {
        return operators.cast(type, conditional());
    }

    /** What empty braces make of a scalar. */
    Operand zero(CType type) {
        return operators.cast(type, Operand.constant(model.scalar(ScalarKind.INT), BigInteger.ZERO));
    }

    boolean atStaticAssertion() {
        return parsers.keyword(tokens.peek()).is("_Static_assert")
                && tokens.peek(1).is('(');
    }

    /** Reads a static assertion, and reports it if it is sure to fail. */
    void staticAssertion() {
        Token keyword = tokens.next();
        MutableBoolean fails = new MutableBoolean();
        String doubt = tokens.enclosed(() -> {
            fails.setValue(constant().known().signum() == 0);
            if (tokens.accept(',')) {
                strings();
            }
        });
        if (fails.isTrue() && doubt == null && keyword.context().doubt() == null) {
            tokens.problems().report(keyword, "the static assertion fails on this target");
        }
    }

    void noteVector(CType type) {
        hasWideVectors |= type.alignment() > model.biggestAlignment();
    }

    /** The value of {@code _Alignof}. */
    long minimumAlignment(CType type) {
        long alignment = measurable(type).alignment();
        if (hasWideVectors && alignment > model.biggestAlignment() && Quirks.ALIGNOF_IS_CAPPED.holds(model)) {
            throw new UnsupportedException(Reasons.unmodelled("GCC's _Alignof of a type that may hold a wide vector"));
        }
        return alignment;
    }

    private CType measurable(CType type) {
        CType resolved = parsers.types.resolve(type);
        if (!resolved.isComplete() && !(resolved.canonical() instanceof ArrayType)) {
            throw new UnsupportedException(Objects.requireNonNullElse(
                    Types.doubtOf(resolved), Reasons.unmodelled("the alignment of void or a function")));
        }
        return resolved;
    }

    private Operand expression() {
        Operand operand = conditional();
        while (tokens.accept(',')) {
            operand = Operand.of(operators.load(conditional()).type());
        }
        return operand;
    }

    private Operand conditional() {
        Operand operand = binary(1);
        if (tokens.at('?')) {
            Token question = tokens.next();
            tokens.descend();
            Operand whenTrue = tokens.at(':') ? operand : expression();
            tokens.expect(':');
            operand = operators.choose(question, operand, whenTrue, conditional());
            tokens.ascend();
        }
        if (tokens.peek().kind() == Kind.PUNCTUATOR && tokens.peek().text().endsWith("=")) {
            throw sideEffect();
        }
        return operand;
    }

    private Operand binary(int weakest) {
        Operand left = unary();
        for (int level; (level = tokens.peek().origin().precedence()) >= weakest; ) {
            left = operators.binary(tokens.next(), left, binary(level + 1));
        }
        return left;
    }

    private Operand unary() {
        tokens.descend();
        Operand operand = switch (operatorAtCursor()) {
            case "+", "-", "~", "!", "*", "&" -> operators.unary(tokens.next(), unary());
            case "++", "--" -> throw sideEffect();
            case "sizeof", "_Alignof", "__alignof__" -> measure();
            case "__extension__" -> {
                tokens.next();
                yield unary();
            }
            default -> tokens.at('(') && startsTypeName(1) ? cast() : postfix(primary());
        };
        tokens.ascend();
        return operand;
    }

    private Operand cast() {
        CType type = parenthesisedType();
        if (Quirks.CAST_DROPS_TYPEDEF.holds(model)
                && type.alignment() != type.canonical().alignment()) {
            type = type.canonical() instanceof VectorType vector
                    ? model.vector(vector.element(), vector.length())
                    : type.canonical();
        }
        return operators.cast(type, unary());
    }

    private CType parenthesisedType() {
        tokens.expect('(');
        CType type = parsers.declarators.typeName();
        tokens.expect(')');
        if (tokens.at('{')) {
            throw new UnsupportedException(Reasons.unmodelled("a compound literal"));
        }
        return type;
    }

    private Operand measure() {
        Token operator = tokens.next();
        int realigned = operators.realignedOperands();
        boolean ofType = tokens.at('(') && startsTypeName(1);
        Operand operand = ofType ? Operand.of(parenthesisedType()) : unary();
        if (operator.is("sizeof")) {
            return sizeValue(BigInteger.valueOf(operators.sizeOf(operand.type())));
        }
        if (!operand.hasTypeAlignment()) {
            throw new UnsupportedException(Reasons.unmodelled("the alignment of a packed or realigned object"));
        }
        requireSureAlignment(realigned);
        CType type = measurable(operand.type());
        if (!ofType && model.preferredAlignment(type) != type.alignment()) {
            throw new UnsupportedException(Reasons.unmodelled("the alignment of an object whose type has two"));
        }
        boolean standard = parsers.keyword(operator).is("_Alignof");
        return sizeValue(BigInteger.valueOf(standard ? minimumAlignment(type) : model.preferredAlignment(type)));
    }

    private Operand sizeValue(@Nullable BigInteger value) {
        return Operand.constant(model.standardTypedef("size_t").orElseThrow().canonical(), value);
    }

    private Operand postfix(Operand primary) {
        Operand operand = primary;
        while (true) {
            Token token = tokens.peek();
            if (tokens.accept('[')) {
                operand = operators.index(token, operand, expression());
                tokens.expect(']');
            } else if (tokens.accept('.')) {
                operand = operators.member(tokens.expectName(), operand);
            } else if (tokens.accept("->")) {
                operand = operators.member(tokens.expectName(), operators.dereference(token, operand));
            } else if (token.is('(')) {
                tokens.skipBracketed();
                operand = operators.call(token, operand);
            } else if (token.is("++") || token.is("--")) {
                throw sideEffect();
            } else {
                return operand;
            }
        }
    }

    private Operand primary() {
        return switch (tokens.peek().kind()) {
            case NUMBER -> literals.number(tokens.next());
            case CHARACTER -> literals.character(tokens.next());
            case STRING -> literals.string(strings());
            case WORD -> word();
            default -> parenthesised();
        };
    }

    private Operand parenthesised() {
        // Manual pages write "void buf[.count]" for a length that another parameter gives.
        if (tokens.at('.') && tokens.peek(1).isName()) {
            throw new UnsupportedException("an array has a variable length");
        }
        if (!tokens.accept('(')) {
            throw tokens.expected("an expression");
        }
        if (tokens.at('{')) {
            throw new UnsupportedException(Reasons.unmodelled("a statement expression"));
        }
        Operand operand = expression();
        tokens.expect(')');
        return operand;
    }

    private List<Token> strings() {
        List<Token> parts = new ArrayList<>();
        while (tokens.peek().kind() == Kind.STRING) {
            parts.add(tokens.next());
        }
        return parts;
    }

    private Operand word() {
        if (parsers.keyword(tokens.peek()).is("__builtin_offsetof")) {
            return offsetOf();
        }
        if (tokens.at("_Generic") || tokens.peek().text().startsWith("__builtin_")) {
            throw new UnsupportedException(Reasons.unmodelled(tokens.peek().text()));
        }
        if (!tokens.peek().isName() || parsers.startsType(tokens.peek())) {
            throw tokens.expected("an expression");
        }
        Token name = tokens.next();
        Scope.Symbol symbol = parsers.scope.lookUp(name);
        if (symbol instanceof Operand value) {
            return value;
        }
        if (name.is("true") || name.is("false")) {
            return Operand.constant(
                    model.scalar(parsers.isC23 ? ScalarKind.BOOL : ScalarKind.INT),
                    name.is("true") ? BigInteger.ONE : BigInteger.ZERO);
        }
        if (name.is("nullptr")) {
            return Operand.constant(model.pointerTo(VoidType.VOID), BigInteger.ZERO);
        }
        throw new UnsupportedException(
                symbol instanceof Scope.Unknown unknown ? unknown.reason() : Reasons.unknownName(name));
    }

    private String operatorAtCursor() {
        Token token = tokens.peek();
        return token.kind() == Kind.WORD ? parsers.keyword(token).spelling : token.text();
    }

    private Operand offsetOf() {
        tokens.next();
        tokens.expect('(');
        Operand record = new Operand(parsers.declarators.typeName(), BigInteger.ZERO, true, true);
        tokens.expect(',');
        Operand member = postfix(operators.member(tokens.expectName(), record));
        tokens.expect(')');
        return sizeValue(member.value());
    }

    /** Whether a type starts some way ahead. So does an unknown word before {@code *)}, which no expression has. */
    private boolean startsTypeName(int distance) {
        Token token = tokens.peek(distance);
        return (parsers.startsType(token) && !token.is("__extension__"))
                || (token.isName()
                        && tokens.peek(distance + 1).is('*')
                        && tokens.peek(distance + 2).is(')'));
    }

    private static UnsupportedException sideEffect() {
        return new UnsupportedException("an expression with a side effect is not a constant");
    }
}
