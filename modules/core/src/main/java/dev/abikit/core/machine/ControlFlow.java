package dev.abikit.core.machine;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Completes the edges between the blocks of a function that is being built. */
final class ControlFlow {
    private final List<MachineBlock> blocks;
    private final List<List<MachineBlock>> predecessors = new ArrayList<>();
    private final List<MachineBlock> successors = new ArrayList<>();

    private ControlFlow(List<MachineBlock> blocks) {
        this.blocks = blocks;
        for (int i = 0; i < blocks.size(); i++) {
            predecessors.add(new ArrayList<>(2));
        }
    }

    /** Sets each block's successors and predecessors. {@code stated} has the blocks whose successors were listed. */
    static void link(List<MachineBlock> blocks, BitSet stated) {
        ControlFlow flow = new ControlFlow(blocks);
        for (MachineBlock block : blocks) {
            flow.findSuccessors(block, stated.get(block.index()));
        }
        for (MachineBlock block : blocks) {
            block.setPredecessors(flow.predecessors.get(block.index()));
        }
    }

    private void findSuccessors(MachineBlock block, boolean stated) {
        successors.clear();
        Opcode.Kind last = Opcode.Kind.ORDINARY;
        for (MachineBlock successor : block.successors()) {
            requirePlaced(successor, null);
            addEdge(block, successor);
        }
        for (MachineInstr instruction : block.instructions()) {
            Opcode.Kind kind = instruction.opcode().kind();
            boolean jumps = kind == Opcode.Kind.BRANCH || kind == Opcode.Kind.BARRIER;
            followOperands(instruction, jumps || (!stated && kind != Opcode.Kind.PHI));
            last = kind == Opcode.Kind.DEBUG ? last : kind;
        }
        // A stated list may leave out the next block after a call that does not return, but not after a branch.
        boolean fallsThrough = stated ? last == Opcode.Kind.BRANCH : last != Opcode.Kind.BARRIER;
        if (fallsThrough && block.index() + 1 < blocks.size()) {
            addEdge(block, blocks.get(block.index() + 1));
        }
        block.setSuccessors(successors);
    }

    private void followOperands(MachineInstr instruction, boolean areSuccessors) {
        List<Operand> operands = instruction.operands();
        for (int i = 0; i < operands.size(); i++) {
            if (operands.get(i) instanceof MachineBlock named) {
                requirePlaced(named, instruction);
                if (areSuccessors) {
                    addEdge(instruction.block(), named);
                }
            }
        }
    }

    private void requirePlaced(MachineBlock block, @Nullable MachineInstr user) {
        if (!block.isPlaced() || block.index() >= blocks.size() || !block.equals(blocks.get(block.index()))) {
            throw new MalformedFunctionException("the function has no block " + block.name(), user);
        }
    }

    private void addEdge(MachineBlock from, MachineBlock to) {
        // All edges from one block are added together, so a repeated one would be the last of its destination's.
        List<MachineBlock> known = predecessors.get(to.index());
        if (known.isEmpty() || !known.get(known.size() - 1).equals(from)) {
            known.add(from);
            successors.add(to);
        }
    }
}
