package dev.abikit.core.bits;

import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/** Computes what is known about one result of an instruction. It must depend on nothing but its inputs. */
@FunctionalInterface
public interface Transfer {
    /** Returns a cell of the result's width that describes every value the instruction can make of these inputs. */
    RegisterCell apply(Operands in);

    /** Applies an operation to the first input. */
    static Transfer unary(UnaryOperator<RegisterCell> operation) {
        return in -> operation.apply(in.cell(0));
    }

    /** Applies an operation to the first two inputs. */
    static Transfer binary(BinaryOperator<RegisterCell> operation) {
        return in -> operation.apply(in.cell(0), in.cell(1));
    }

    /** Yields any number of that many bits, sign-extended to the width, as a load does. */
    static Transfer anySigned(int bits, int width) {
        RegisterCell value = RegisterCell.unknown(bits).signExtend(width);
        return in -> value;
    }

    /** Yields any number of that many bits, zero-extended to the width. */
    static Transfer anyUnsigned(int bits, int width) {
        RegisterCell value = RegisterCell.unknown(bits).zeroExtend(width);
        return in -> value;
    }
}
