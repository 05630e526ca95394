package dev.abikit.formats.c.parse;

import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.PointerType;
import dev.abikit.core.ctype.ScalarKind;
import dev.abikit.core.ctype.ScalarType;
import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The result of an expression: always its type, and its value where that is a constant.
 *
 * @param value of an integer or a pointer; for an lvalue its address, which the classic {@code offsetof} computes
 * @param hasTypeAlignment whether {@code __alignof__} of it is sure to be that of its type
 * @param real the value of a floating constant
 */
record Operand(
        CType type,
        @Nullable BigInteger value,
        boolean isLvalue,
        boolean hasTypeAlignment,
        @Nullable Double real) implements Scope.Symbol {
    Operand(CType type, @Nullable BigInteger value, boolean isLvalue, boolean hasTypeAlignment) {
        this(type, value, isLvalue, hasTypeAlignment, null);
    }

    /** An integer or pointer, whose value wraps around to fit the type. A null value is not a constant. */
    static Operand constant(CType type, @Nullable BigInteger value) {
        ScalarType integer = Types.integerOf(type);
        if (value == null || (integer == null && !(type.canonical() instanceof PointerType))) {
            return of(type);
        }
        if (integer != null && integer.kind() == ScalarKind.BOOL) {
            return new Operand(type, BigInteger.valueOf(Math.abs(value.signum())), false, true);
        }
        if (integer != null && fits(value, integer)) {
            return new Operand(type, value, false, true);
        }
        int width = (int) type.size() * Byte.SIZE;
        BigInteger modulus = BigInteger.ONE.shiftLeft(width);
        BigInteger wrapped = value.mod(modulus);
        boolean negative = integer != null && integer.signed() && wrapped.testBit(width - 1);
        return new Operand(type, negative ? wrapped.subtract(modulus) : wrapped, false, true);
    }

    /** A value that is not a constant. */
    static Operand of(CType type) {
        return new Operand(type, null, false, true);
    }

    static Operand variable(CType type) {
        return new Operand(type, null, true, true);
    }

    static boolean fits(BigInteger value, ScalarType type) {
        return type.signed()
                ? value.bitLength() < type.width()
                : value.signum() >= 0 && value.bitLength() <= type.width();
    }

    /** This object, with an alignment of its own. */
    Operand realigned() {
        return new Operand(type, value, isLvalue, false, real);
    }

    /** The value of what is known to be a constant. */
    BigInteger known() {
        return Objects.requireNonNull(value);
    }

    /** The type of what is known to be an integer. */
    ScalarType integerType() {
        return Objects.requireNonNull(Types.integerOf(type));
    }
}
