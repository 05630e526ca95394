package dev.abikit.formats.c.parse;

import dev.abikit.core.ctype.AliasType;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.ComplexType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Field;
import dev.abikit.core.ctype.FunctionType;
import dev.abikit.core.ctype.PointerType;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.ctype.ScalarKind;
import dev.abikit.core.ctype.ScalarType;
import dev.abikit.core.ctype.VectorType;
import dev.abikit.core.ctype.VoidType;
import dev.abikit.core.diag.UnsupportedException;
import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** C's operators and conversions, on the types and values of operands. */
final class Operators {
    private final DataModel model;
    private final Types types;
    private final boolean foldsReals;
    private int realignedOperands;

    Operators(Parsers parsers) {
        this.model = parsers.model;
        this.types = parsers.types;
        this.foldsReals = parsers.standard.gnu() || !Quirks.STRICT_FOLDING_HAS_EXCESS_PRECISION.holds(model);
    }

    /** How many operands so far had a type that an attribute or {@code _Atomic} gave another alignment. */
    int realignedOperands() {
        return realignedOperands;
    }

    /** An operand as its value is used: arrays and functions become pointers, and an object's content is unknown. */
    Operand load(Operand operand) {
        CType type = types.resolve(operand.type());
        CType decayed = types.decay(type);
        String doubt = Types.doubtOf(decayed);
        if (doubt != null) {
            throw new UnsupportedException(doubt);
        }
        if (!(type.canonical() instanceof PointerType) && decayed instanceof PointerType) {
            return Operand.constant(decayed, operand.value());
        }
        if (AliasType.bitIntWidth(type).isPresent()
                || (AliasType.isAtomic(type)
                        && Types.integerOf(type) == null
                        && !(type.canonical() instanceof PointerType))) {
            throw new UnsupportedException(Reasons.unmodelled("an operand of the type '" + type + "'"));
        }
        realignedOperands += type.alignment() == type.canonical().alignment() ? 0 : 1;
        return operand.isLvalue() ? Operand.of(type) : operand;
    }

    Operand cast(CType type, Operand operand) {
        int realigned = realignedOperands;
        Operand source = load(operand);
        // The compilers extend a pointer to a wider integer differently.
        boolean widensAddress = source.type().canonical() instanceof PointerType
                && source.value() != null
                && source.known().testBit(model.pointerSize() * Byte.SIZE - 1);
        Operand result = load(widensAddress ? Operand.of(type) : converted(type, source));
        realignedOperands = AliasType.isAtomic(type) ? realignedOperands : realigned;
        return result;
    }

    private static Operand converted(CType type, Operand source) {
        ScalarType integer = Types.integerOf(type);
        if (integer == null && type.canonical() instanceof ScalarType) {
            return Reals.converted(type, source);
        }
        return Operand.constant(
                type,
                integer != null && source.real() != null ? Reals.truncated(source.real(), integer) : source.value());
    }

    Operand unary(Token operator, Operand operand) {
        if (operator.is('&')) {
            return Operand.constant(model.pointerTo(operand.type()), operand.isLvalue() ? operand.value() : null);
        }
        Operand loaded = load(operand);
        BigInteger value = loaded.value();
        if (operator.is('*')) {
            return dereference(operator, operand);
        }
        if (operator.is('!')) {
            return value == null ? unknownTruth() : truth(value.signum() == 0);
        }
        ScalarType type = promoted(operator, loaded);
        if (loaded.real() != null) {
            return Reals.constant(type, operator.is('-') ? -loaded.real() : loaded.real());
        }
        if (value == null || operator.is('+')) {
            return Operand.constant(type, value);
        }
        return Operand.constant(type, operator.is('-') ? value.negate() : value.not());
    }

    Operand dereference(Token operator, Operand pointer) {
        Operand address = load(pointer);
        return new Operand(pointee(operator, address), address.value(), true, true);
    }

    Operand index(Token bracket, Operand array, Operand index) {
        Operand address = offset(bracket, load(array), load(index), false);
        return new Operand(pointee(bracket, address), address.value(), true, array.hasTypeAlignment());
    }

    Operand member(Token name, Operand object) {
        CType type = types.resolve(object.type());
        if (!(type.canonical() instanceof RecordType record)) {
            throw unusable(
                    name, type, "'" + name.text() + "' is selected from something that is not a struct or union");
        }
        Field field = record.members().get(name.text());
        if (field == null) {
            throw new SyntaxError(name, "'" + type + "' has no member '" + name.text() + "'");
        }
        if (field.isBitField()) {
            throw new UnsupportedException(Reasons.unmodelled("a bit-field in an expression"));
        }
        BigInteger address = object.value() == null ? null : object.known().add(BigInteger.valueOf(field.offset()));
        boolean plain =
                object.hasTypeAlignment() && field.alignment() == field.type().alignment();
        return new Operand(field.type(), address, true, plain);
    }

    Operand call(Token parenthesis, Operand callee) {
        CType target = pointee(parenthesis, load(callee));
        if (!(target.canonical() instanceof FunctionType function)) {
            throw unusable(parenthesis, target, "what is called is not a function");
        }
        return Operand.of(function.result());
    }

    Operand binary(Token operator, Operand first, Operand second) {
        Operand left = load(first);
        Operand right = load(second);
        if (operator.is("&&") || operator.is("||")) {
            if (left.value() != null && (left.known().signum() != 0) == operator.is("||")) {
                return truth(operator.is("||"));
            }
            return left.value() == null || right.value() == null
                    ? unknownTruth()
                    : truth(right.known().signum() != 0);
        }
        if (isPointer(left) || isPointer(right)) {
            return onPointers(operator, left, right);
        }
        if (operator.is("<<") || operator.is(">>")) {
            return shift(operator, left, right);
        }
        ScalarType type = common(operator, left, right);
        if (type.isFloating()) {
            return onReals(operator, type, left, right);
        }
        BigInteger a = Operand.constant(type, left.value()).value();
        BigInteger b = Operand.constant(type, right.value()).value();
        if (isComparison(operator)) {
            return a == null || b == null ? unknownTruth() : compare(operator, a.compareTo(b));
        }
        return Operand.constant(type, a == null || b == null ? null : compute(operator, a, b));
    }

    private Operand onReals(Token operator, ScalarType type, Operand left, Operand right) {
        Double a = Reals.converted(type, left).real();
        Double b = Reals.converted(type, right).real();
        if (a == null || b == null || !foldsReals) {
            return isComparison(operator) ? unknownTruth() : Operand.of(type);
        }
        return isComparison(operator)
                ? compare(operator, (int) Math.signum(a - b))
                : Reals.constant(type, Reals.compute(operator, a, b));
    }

    Operand choose(Token operator, Operand condition, Operand whenTrue, Operand whenFalse) {
        BigInteger test = load(condition).value();
        Operand first = load(whenTrue);
        Operand second = load(whenFalse);
        CType type =
                isPointer(first) ? first.type() : isPointer(second) ? second.type() : common(operator, first, second);
        return test == null ? Operand.of(type) : converted(type, test.signum() != 0 ? first : second);
    }

    private static @Nullable BigInteger compute(Token operator, BigInteger a, BigInteger b) {
        return switch (operator.text()) {
            case "+" -> a.add(b);
            case "-" -> a.subtract(b);
            case "*" -> a.multiply(b);
            case "/" -> b.signum() == 0 ? null : a.divide(b);
            case "%" -> b.signum() == 0 ? null : a.remainder(b);
            case "&" -> a.and(b);
            case "|" -> a.or(b);
            default -> a.xor(b);
        };
    }

    private static boolean isComparison(Token operator) {
        return switch (operator.text()) {
            case "==", "!=", "<", ">", "<=", ">=" -> true;
            default -> false;
        };
    }

    private Operand compare(Token operator, int order) {
        return truth(
                switch (operator.text()) {
                    case "==" -> order == 0;
                    case "!=" -> order != 0;
                    case "<" -> order < 0;
                    case ">" -> order > 0;
                    case "<=" -> order <= 0;
                    default -> order >= 0;
                });
    }

    /** A count outside the width has no defined result, and the compilers fold it differently. */
    private Operand shift(Token operator, Operand left, Operand right) {
        ScalarType type = promoted(operator, left);
        BigInteger count = right.value();
        if (left.value() == null
                || count == null
                || count.signum() < 0
                || count.compareTo(BigInteger.valueOf(type.width())) >= 0) {
            return Operand.of(type);
        }
        return Operand.constant(type, left.known().shiftLeft(operator.is("<<") ? count.intValue() : -count.intValue()));
    }

    private Operand onPointers(Token operator, Operand left, Operand right) {
        if (isComparison(operator)) {
            return unknownTruth();
        }
        if (operator.is('-') && isPointer(left) && isPointer(right)) {
            CType difference = model.standardTypedef("ptrdiff_t").orElseThrow().canonical();
            BigInteger stride = stride(operator, left);
            boolean known = left.value() != null && right.value() != null && stride.signum() != 0;
            return Operand.constant(
                    difference, known ? left.known().subtract(right.known()).divide(stride) : null);
        }
        if (!operator.is('+') && !operator.is('-')) {
            throw invalid(operator);
        }
        return offset(operator, left, right, operator.is('-'));
    }

    private Operand offset(Token operator, Operand left, Operand right, boolean backwards) {
        Operand pointer = isPointer(left) || backwards ? left : right;
        Operand count = isPointer(left) || backwards ? right : left;
        BigInteger stride = stride(operator, pointer);
        if (Types.integerOf(count.type()) == null) {
            throw invalid(operator);
        }
        if (pointer.value() == null || count.value() == null) {
            return Operand.of(pointer.type());
        }
        BigInteger distance = count.known().multiply(stride);
        return Operand.constant(pointer.type(), pointer.known().add(backwards ? distance.negate() : distance));
    }

    private BigInteger stride(Token operator, Operand pointer) {
        return BigInteger.valueOf(sizeOf(pointee(operator, pointer)));
    }

    /** The value of {@code sizeof}. In GNU C, it is 1 for {@code void} and for a function. */
    long sizeOf(CType type) {
        CType resolved = types.resolve(type);
        if (resolved.canonical() == VoidType.VOID || resolved.canonical() instanceof FunctionType) {
            return 1;
        }
        if (!resolved.isComplete()) {
            throw new UnsupportedException(
                    Objects.requireNonNullElse(Types.doubtOf(resolved), "the length of an array is not stated"));
        }
        return resolved.size();
    }

    private CType pointee(Token operator, Operand pointer) {
        if (pointer.type().canonical() instanceof PointerType type) {
            return types.resolve(type.pointee());
        }
        throw pointer.type().canonical() instanceof VectorType
                ? new UnsupportedException(Reasons.unmodelled("an operator on a vector"))
                : invalid(operator);
    }

    /** The integer promotions. */
    private ScalarType promoted(Token operator, Operand operand) {
        CType plain = operand.type().canonical();
        if (plain instanceof ScalarType scalar && scalar.isFloating()) {
            return scalar;
        }
        if (plain instanceof ComplexType
                || plain instanceof VectorType
                || plain instanceof RecordType
                || plain == VoidType.VOID) {
            throw new UnsupportedException(Reasons.unmodelled("an operator on '" + plain + "'"));
        }
        ScalarType integer = Types.integerOf(model.promote(plain));
        if (integer == null) {
            throw invalid(operator);
        }
        return integer;
    }

    /** The usual arithmetic conversions. */
    private ScalarType common(Token operator, Operand left, Operand right) {
        ScalarType a = promoted(operator, left);
        ScalarType b = promoted(operator, right);
        if (a.isFloating() && b.isFloating() && a.size() != b.size()) {
            return a.size() > b.size() ? a : b;
        }
        if (a.isFloating() != b.isFloating()) {
            return a.isFloating() ? a : b;
        }
        ScalarType higher = a.kind().compareTo(b.kind()) >= 0 ? a : b;
        ScalarType lower = higher.equals(a) ? b : a;
        boolean holdsOther = higher.isFloating() || lower.signed() || higher.size() > lower.size();
        return holdsOther ? higher : model.scalar(higher.kind().unsigned());
    }

    private static boolean isPointer(Operand operand) {
        return operand.type().canonical() instanceof PointerType;
    }

    private Operand truth(boolean value) {
        return Operand.constant(model.scalar(ScalarKind.INT), value ? BigInteger.ONE : BigInteger.ZERO);
    }

    private Operand unknownTruth() {
        return Operand.of(model.scalar(ScalarKind.INT));
    }

    private static RuntimeException unusable(Token at, CType type, String message) {
        String doubt = Types.doubtOf(type);
        return doubt != null ? new UnsupportedException(doubt) : new SyntaxError(at, message);
    }

    private static SyntaxError invalid(Token operator) {
        return new SyntaxError(operator, "'" + operator.text() + "' cannot be applied to such an operand");
    }
}
