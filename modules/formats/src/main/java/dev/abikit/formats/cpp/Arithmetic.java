package dev.abikit.formats.cpp;

import dev.abikit.formats.cpp.Condition.Value;

/** The operators of conditions. A result is known if it is the same whatever its unknown operands are. */
final class Arithmetic {
    /** The highest precedence of an operator that may skip its second operand. */
    static final int LOGICAL = 2;

    private Arithmetic() {}

    static Value unary(char operator, Value operand) {
        if (operand.doubt() != null || operator == '+') {
            return operand;
        }
        return operator == '!'
                ? Value.of(operand.bits() == 0)
                : new Value(operator == '-' ? -operand.bits() : ~operand.bits(), operand.unsigned(), null);
    }

    static Value choose(Value test, Value yes, Value no) {
        if (test.doubt() != null) {
            return test;
        }
        Value chosen = test.isTrue() ? yes : no;
        Value other = test.isTrue() ? no : yes;
        // The operand that is not chosen still decides whether a negative one becomes unsigned.
        return other.doubt() != null && chosen.bits() < 0
                ? other
                : new Value(chosen.bits(), yes.unsigned() || no.unsigned(), chosen.doubt());
    }

    static Value binary(String operator, Value left, Value right) {
        if (operator.equals("&&") && (left.isFalse() || right.isFalse())) {
            return Value.FALSE;
        }
        if (operator.equals("||") && (left.isTrue() || right.isTrue())) {
            return Value.TRUE;
        }
        if (left.doubt() != null || right.doubt() != null) {
            return left.doubt() != null ? left : right;
        }
        boolean unsigned = left.unsigned() || right.unsigned();
        int order =
                unsigned ? Long.compareUnsigned(left.bits(), right.bits()) : Long.compare(left.bits(), right.bits());
        return switch (operator) {
            case "&&" -> Value.TRUE;
            case "||" -> Value.FALSE;
            case "==" -> Value.of(order == 0);
            case "!=" -> Value.of(order != 0);
            case "<" -> Value.of(order < 0);
            case ">" -> Value.of(order > 0);
            case "<=" -> Value.of(order <= 0);
            case ">=" -> Value.of(order >= 0);
            case "<<", ">>" -> new Value(shifted(left, right, operator.equals("<<")), left.unsigned(), null);
            default -> new Value(combined(operator.charAt(0), left.bits(), right.bits(), unsigned), unsigned, null);
        };
    }

    private static long combined(char operator, long left, long right, boolean unsigned) {
        return switch (operator) {
            case '|' -> left | right;
            case '^' -> left ^ right;
            case '&' -> left & right;
            case '+' -> left + right;
            case '-' -> left - right;
            case '*' -> left * right;
            case '/' -> right == 0 ? 0 : unsigned ? Long.divideUnsigned(left, right) : left / right;
            default -> right == 0 ? 0 : unsigned ? Long.remainderUnsigned(left, right) : left % right;
        };
    }

    /** As in GCC, a negative count shifts the other way, and a large one shifts every bit out. */
    private static long shifted(Value value, Value count, boolean leftwards) {
        boolean reversed = !count.unsigned() && count.bits() < 0;
        long distance = reversed ? -count.bits() : count.bits();
        boolean whole = Long.compareUnsigned(distance, Long.SIZE) >= 0;
        if (leftwards != reversed) {
            return whole ? 0 : value.bits() << distance;
        }
        if (value.unsigned()) {
            return whole ? 0 : value.bits() >>> distance;
        }
        return value.bits() >> (whole ? Long.SIZE - 1 : distance);
    }
}
