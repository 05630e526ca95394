package dev.abikit.core.bits;

import dev.abikit.core.machine.MachineBlock;
import dev.abikit.core.machine.MachineInstr;
import dev.abikit.core.machine.Operand;
import org.jspecify.annotations.Nullable;

/**
 * One way out of a block, which is tried if those before it were not taken.
 *
 * @param target the block that it leads to
 * @param branch the conditional branch, or null for a jump or a fall into the next block, which is always taken
 * @param conditionWidth the width of the register that the branch tests
 * @param takenWhen the value of the condition for which the branch is taken
 */
record Jump(MachineBlock target, @Nullable MachineInstr branch, int conditionWidth, boolean takenWhen) {
    static Jump always(MachineBlock target) {
        return new Jump(target, null, 0, true);
    }

    @Nullable
    Operand condition() {
        return branch == null ? null : branch.operands().get(0);
    }

    /** Whether it can turn out to be taken, or not to be. */
    boolean canBe(boolean taken, RegisterValues values) {
        Operand condition = condition();
        if (condition == null) {
            return taken;
        }
        RegisterCell cell = values.read(condition, conditionWidth);
        return ((taken == takenWhen ? cell.zeros : cell.ones) & 1) == 0;
    }
}
