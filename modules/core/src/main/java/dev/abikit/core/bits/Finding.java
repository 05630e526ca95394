package dev.abikit.core.bits;

import dev.abikit.core.machine.MachineBlock;
import dev.abikit.core.machine.MachineInstr;
import dev.abikit.core.machine.Operand;
import dev.abikit.core.machine.VirtualRegister;

/** Something in a function that a compiler could simplify. */
public sealed interface Finding {
    /**
     * An instruction computes, from registers, a result that is always the same. Copies, and the instructions with which a
     * target writes a constant, are not reported.
     *
     * @param instruction the instruction
     * @param register its result
     * @param value a cell in which every bit is a constant
     */
    record ConstantResult(MachineInstr instruction, VirtualRegister register, RegisterCell value) implements Finding {}

    /**
     * An instruction, typically a mask or an extension, always yields one of its inputs unchanged.
     *
     * @param instruction the instruction
     * @param register its result
     * @param source the input that the result equals
     */
    record RedundantOperation(MachineInstr instruction, VirtualRegister register, Operand source) implements Finding {}

    /**
     * A conditional branch always goes the same way.
     *
     * @param instruction the branch
     * @param target the block that it names
     * @param taken whether it always goes there, rather than never
     */
    record DecidedBranch(MachineInstr instruction, MachineBlock target, boolean taken) implements Finding {}

    /**
     * No execution enters a block. One that is empty and has no successor was marked so already, and is not reported.
     *
     * @param block the block
     */
    record UnreachableBlock(MachineBlock block) implements Finding {}
}
