package dev.abikit.core.bits;

import dev.abikit.core.machine.MachineBlock;
import dev.abikit.core.machine.MachineFunction;
import dev.abikit.core.machine.Operand;
import dev.abikit.core.machine.VirtualRegister;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives each step the guards on its inputs, in one walk down the dominator tree.
 *
 * <p>A branch on a comparison tells about the compared registers along each of its two edges: in the PHIs that read the
 * edge and, if the edge is the only way into its block, in all that the block dominates. SSA form ensures that neither
 * register is defined again between the comparison and such a use. The condition of a select guards its two values.
 */
final class GuardPlacement {
    /** How many negations, conjunctions and copies are looked through to find a comparison. */
    private static final int CONDITION_DEPTH = 4;

    private final MachineFunction function;
    private final Schedule schedule;
    /** For each register, the innermost guard that holds at the point of the walk. */
    private final @Nullable Guard[] innermost;
    /** All the guards that hold, the innermost last. */
    private final List<Guard> holding = new ArrayList<>();
    /** For each block, the PHI inputs that are read on leaving it: a step's position, then an operand's. */
    private final IntLists phiInputs;

    private GuardPlacement(MachineFunction function, Schedule schedule) {
        this.function = function;
        this.schedule = schedule;
        innermost = new Guard[function.registers().size()];
        phiInputs = new IntLists(function.blocks().size(), function.blocks().size());
    }

    static void place(MachineFunction function, Schedule schedule) {
        GuardPlacement placement = new GuardPlacement(function, schedule);
        List<MachineBlock> order = function.dominatorOrder();
        for (int i = 0; i < order.size(); i++) {
            placement.notePhiInputs(order.get(i));
        }
        for (int i = 0; i < order.size(); i++) {
            placement.visit(order.get(i));
        }
    }

    private void notePhiInputs(MachineBlock block) {
        int at = schedule.leave(block).blockStart;
        for (; schedule.step(at) instanceof Step.Evaluate phi && phi.isPhi(); at++) {
            List<Operand> operands = phi.instruction.operands();
            for (int input = 0; input < operands.size(); input += 2) {
                int from = ((MachineBlock) operands.get(input + 1)).index();
                phiInputs.add(from, input);
                phiInputs.add(from, at);
            }
        }
    }

    private void visit(MachineBlock block) {
        while (!holding.isEmpty()
                && !function.dominates(holding.get(holding.size() - 1).scope(), block)) {
            release(holding.size() - 1);
        }
        if (block.index() != 0 && block.predecessors().size() == 1) {
            assumeEdge(block.predecessors().get(0), block);
        }
        Step.Leave leave = schedule.leave(block);
        for (int at = leave.blockStart; at < leave.position; at++) {
            if (schedule.step(at) instanceof Step.Evaluate step && step.rule != null) {
                guardInputs(step, step.rule);
            }
        }
        guardPhiInputs(block);
    }

    private void guardInputs(Step.Evaluate step, Rule rule) {
        int outside = holding.size();
        for (int input = 0; input < rule.form().inputs().size(); input++) {
            if (rule.role() == Rule.Simple.SELECT && input > 0) {
                assume(step.instruction.operands().get(0), input == 1, step.block, CONDITION_DEPTH);
            }
            attach(step, input);
            release(outside);
        }
    }

    private void guardPhiInputs(MachineBlock from) {
        int outside = holding.size();
        MachineBlock assumed = null;
        for (int entry = phiInputs.first(from.index()); entry != IntLists.END; entry = phiInputs.next(entry)) {
            Step.Evaluate phi = (Step.Evaluate) schedule.step(phiInputs.value(entry));
            if (!phi.block.equals(assumed)) {
                release(outside);
                assumed = phi.block;
                assumeEdge(from, assumed);
            }
            entry = phiInputs.next(entry);
            attach(phi, phiInputs.value(entry));
        }
        release(outside);
    }

    private void attach(Step.Evaluate step, int input) {
        List<Operand> operands = step.instruction.operands();
        if (!(operands.get(input) instanceof VirtualRegister register) || innermost[register.index()] == null) {
            return;
        }
        if (step.guards == null) {
            step.guards = new Guard[operands.size()];
        }
        Guard guard = innermost[register.index()];
        step.guards[input] = guard;
        for (int depth = 0; guard != null && depth < Guard.DEPTH; depth++, guard = guard.outer()) {
            schedule.addReader(guard.bound(), step);
        }
    }

    private void assumeEdge(MachineBlock from, MachineBlock to) {
        List<Jump> jumps = schedule.leave(from).jumps;
        if (jumps.size() != 2 || jumps.get(1).branch() != null || to.isLandingPad()) {
            return;
        }
        Jump branch = jumps.get(0);
        boolean taken = branch.target().equals(to);
        if (taken != jumps.get(1).target().equals(to)) {
            assume(branch.condition(), taken == branch.takenWhen(), to, CONDITION_DEPTH);
        }
    }

    private void assume(@Nullable Operand condition, boolean outcome, MachineBlock scope, int depth) {
        Step.Evaluate source = condition instanceof VirtualRegister register ? schedule.definition(register) : null;
        if (source == null || source.mayBeSkipped || depth == 0) {
            return;
        }
        List<Operand> in = source.instruction.operands();
        Rule.Role role = source.rule == null ? null : source.rule.role();
        if (role instanceof Rule.Compare compare) {
            Comparison relation =
                    outcome ? compare.relation() : compare.relation().negated();
            establish(in.get(0), relation, in.get(1), scope);
            establish(in.get(1), relation.swapped(), in.get(0), scope);
        } else if (role instanceof Rule.Connective connective) {
            for (Rule.Implication implied : connective.implications()) {
                if (implied.outcome() == outcome) {
                    assume(in.get(implied.input()), implied.value(), scope, depth - 1);
                }
            }
        } else if (role == Rule.Simple.MOVE || SharedOpcodes.isPlainCopy(source.instruction)) {
            assume(in.get(0), outcome, scope, depth - 1);
        }
    }

    private void establish(Operand subject, Comparison relation, Operand bound, MachineBlock scope) {
        if (subject instanceof VirtualRegister register) {
            Guard guard = new Guard(register, relation, bound, scope, innermost[register.index()]);
            innermost[register.index()] = guard;
            holding.add(guard);
        }
    }

    /** Forgets the innermost guards until {@code count} are left. */
    private void release(int count) {
        while (holding.size() > count) {
            Guard guard = holding.remove(holding.size() - 1);
            innermost[guard.register().index()] = guard.outer();
        }
    }
}
