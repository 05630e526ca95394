package dev.abikit.core.machine;

import java.util.List;

/** A basic block. It belongs to one function, and equals only itself. As an operand, it is a place to jump to. */
public final class MachineBlock implements Operand {
    private static final int UNPLACED = -1;

    private final int number;
    private int index = UNPLACED;
    private boolean landingPad;
    private List<MachineInstr> instructions = List.of();
    private List<MachineBlock> successors = List.of();
    private List<MachineBlock> predecessors = List.of();

    MachineBlock(int number) {
        this.number = number;
    }

    /** Its position in {@link MachineFunction#blocks()}. */
    public int index() {
        return index;
    }

    /** The number by which MIR knows it. */
    public int number() {
        return number;
    }

    /** Its name in MIR, such as {@code bb.3}. */
    public String name() {
        return "bb." + number;
    }

    /** Whether an exception leads here, from a call in one of its predecessors. */
    public boolean isLandingPad() {
        return landingPad;
    }

    /** Its instructions, with the PHIs first. */
    public List<MachineInstr> instructions() {
        return instructions;
    }

    /** The blocks that may run next, each once. */
    public List<MachineBlock> successors() {
        return successors;
    }

    /** The blocks that have it as a successor, each once. */
    public List<MachineBlock> predecessors() {
        return predecessors;
    }

    boolean isPlaced() {
        return index != UNPLACED;
    }

    void place(int position) {
        index = position;
    }

    void markLandingPad() {
        landingPad = true;
    }

    void setInstructions(List<MachineInstr> all) {
        instructions = List.copyOf(all);
    }

    void setSuccessors(List<MachineBlock> all) {
        successors = List.copyOf(all);
    }

    void setPredecessors(List<MachineBlock> all) {
        predecessors = List.copyOf(all);
    }

    @Override
    public String toString() {
        return "%" + name();
    }
}
