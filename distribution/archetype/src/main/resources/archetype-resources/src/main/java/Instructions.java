package ${package};

import dev.abikit.core.bits.BitEvaluator;
import dev.abikit.core.machine.RegisterClass;

/** What instructions do to bits. An opcode with no row yields unknown bits. The table is built on its first use. */
final class Instructions {
    static final BitEvaluator EVALUATOR = BitEvaluator.builder(StandardAbi.REGISTERS, 32)
            .registerClass(new RegisterClass("gpr", 32))
            .registerKind("R", 32)
            .move("MOVI", "R = imm")
            .sum("ADD", "R = R R")
            .define("AND", "R = R R", in -> in.cell(0).and(in.cell(1)))
            .define("SHL", "R = R u5", in -> in.cell(0).shiftLeft(in.number(1)))
            .jump("JMP")
            .barrier("RET")
            .build();

    private Instructions() {}
}
