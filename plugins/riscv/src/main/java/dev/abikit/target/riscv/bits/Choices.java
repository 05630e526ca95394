package dev.abikit.target.riscv.bits;

import static dev.abikit.target.riscv.bits.Operations.REGISTERS;

import dev.abikit.core.bits.Comparison;
import dev.abikit.core.bits.Operands;
import dev.abikit.core.bits.RegisterCell;
import java.util.List;

/** Zicond, and the move that stands for a branch over one instruction on cores that fuse the two. */
final class Choices {
    /** LLVM's condition codes, in the order of their numbers. */
    private static final List<Comparison> CONDITIONS = List.of(
            Comparison.EQUAL,
            Comparison.NOT_EQUAL,
            Comparison.LESS,
            Comparison.GREATER_OR_EQUAL,
            Comparison.UNSIGNED_LESS,
            Comparison.UNSIGNED_GREATER_OR_EQUAL);

    private Choices() {}

    static void addTo(Operations operations) {
        operations
                .table()
                .moveIf("CZERO_EQZ", REGISTERS, Comparison.NOT_EQUAL)
                .moveIf("CZERO_NEZ", REGISTERS, Comparison.EQUAL)
                .define("PseudoCCMOVGPR PseudoCCMOVGPRNoX0", "X = X X u3 X X", Choices::conditionalMove);
    }

    /** The inputs are two values, how they are compared, and the results if that fails and if it holds. */
    private static RegisterCell conditionalMove(Operands in) {
        RegisterCell holds = in.number(2) < CONDITIONS.size()
                ? in.cell(0).compare(CONDITIONS.get(in.number(2)), in.cell(1))
                : RegisterCell.unknown(1);
        return in.cell(4).select(holds, in.cell(3));
    }
}
