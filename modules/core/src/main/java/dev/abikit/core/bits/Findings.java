package dev.abikit.core.bits;

import dev.abikit.core.machine.MachineBlock;
import dev.abikit.core.machine.MachineInstr;
import dev.abikit.core.machine.Opcode;
import dev.abikit.core.machine.Operand;
import dev.abikit.core.machine.VirtualRegister;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Reads the findings off a solved function, block by block. */
final class Findings {
    private final Schedule schedule;
    private final RegisterValues values;
    private final List<Finding> found = new ArrayList<>();

    Findings(Schedule schedule, RegisterValues values) {
        this.schedule = schedule;
        this.values = values;
    }

    List<Finding> toList() {
        return List.copyOf(found);
    }

    void addUnreached(MachineBlock block) {
        found.add(new Finding.UnreachableBlock(block));
    }

    void addReached(MachineBlock block) {
        Step.Leave leave = schedule.leave(block);
        for (int at = leave.blockStart; at < leave.position; at++) {
            Step.Evaluate step = (Step.Evaluate) schedule.step(at);

            for (Operand operand : step.instruction.results()) {
                if (computes(step) && operand instanceof VirtualRegister result) {
                    addResult(step, result);
                }
            }
        }
        addBranches(leave);
    }

    /** Whether it does more than move values about, which costs nothing once registers are coalesced. */
    private static boolean computes(Step.Evaluate step) {
        return step.isPhi()
                || (step.rule != null
                        && step.rule.role() != Rule.Simple.MOVE
                        && step.instruction.opcode().kind() != Opcode.Kind.COPY);
    }

    private void addResult(Step.Evaluate step, VirtualRegister result) {
        RegisterCell cell = Objects.requireNonNull(values.get(result));
        for (Operand input : step.instruction.operands()) {
            if (input instanceof VirtualRegister || input instanceof Operand.Part) {
                if (cell.isConstant()) {
                    found.add(new Finding.ConstantResult(step.instruction, result, cell));
                    return;
                }
                if (step.rule != null && areIdentical(cell, values.read(input, cell.width))) {
                    found.add(new Finding.RedundantOperation(step.instruction, result, input));
                    return;
                }
            }
        }
    }

    private void addBranches(Step.Leave leave) {
        for (Jump jump : leave.jumps) {
            MachineInstr branch = jump.branch();
            boolean alwaysTaken = !jump.canBe(false, values);
            if (branch != null && (alwaysTaken || !jump.canBe(true, values))) {
                found.add(new Finding.DecidedBranch(branch, jump.target(), alwaysTaken));
            }
            if (alwaysTaken) {
                return;
            }
        }
    }

    private static boolean areIdentical(RegisterCell left, RegisterCell right) {
        return !left.isWide() && CellLogic.equalBits(left, right) == left.mask();
    }
}
