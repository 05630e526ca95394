package dev.abikit.core.machine;

import java.util.List;
import java.util.StringJoiner;

/** One instruction of a {@link MachineFunction}. It equals only itself, and prints as in MIR. */
public final class MachineInstr {
    private final int index;
    private final MachineBlock block;
    private final Opcode opcode;
    private final List<Operand> results;
    private final List<Operand> operands;
    private final List<Operand> implicitDefs;
    private final List<Operand> implicitUses;

    MachineInstr(
            int index,
            MachineBlock block,
            Opcode opcode,
            List<Operand> results,
            List<Operand> operands,
            List<Operand> implicitDefs,
            List<Operand> implicitUses) {
        this.index = index;
        this.block = block;
        this.opcode = opcode;
        this.results = frozen(results);
        this.operands = frozen(operands);
        this.implicitDefs = frozen(implicitDefs);
        this.implicitUses = frozen(implicitUses);
    }

    /** Most lists are this short, and {@code List.copyOf} would copy them twice. */
    private static List<Operand> frozen(List<Operand> list) {
        return switch (list.size()) {
            case 0 -> List.of();
            case 1 -> List.of(list.get(0));
            case 2 -> List.of(list.get(0), list.get(1));
            default -> List.copyOf(list);
        };
    }

    /** Its position in {@link MachineFunction#instructions()}. */
    public int index() {
        return index;
    }

    /** The block that holds it. */
    public MachineBlock block() {
        return block;
    }

    /** Its operation. */
    public Opcode opcode() {
        return opcode;
    }

    /** The registers, virtual or physical, that MIR writes before the equals sign. */
    public List<Operand> results() {
        return results;
    }

    /** Its explicit inputs, in order. */
    public List<Operand> operands() {
        return operands;
    }

    /** The other registers that it writes, such as a status register or the outputs of inline assembly. */
    public List<Operand> implicitDefs() {
        return implicitDefs;
    }

    /** The other registers that it reads, such as the arguments of a call. */
    public List<Operand> implicitUses() {
        return implicitUses;
    }

    @Override
    public String toString() {
        StringJoiner left = new StringJoiner(", ", "", " = ").setEmptyValue("");
        for (Operand result : results) {
            left.add(result instanceof VirtualRegister it ? it + ":" + it.registerClass() : result.toString());
        }
        StringJoiner right = new StringJoiner(", ", " ", "").setEmptyValue("");
        operands.forEach(operand -> right.add(operand.toString()));
        implicitDefs.forEach(operand -> right.add("implicit-def " + operand));
        implicitUses.forEach(operand -> right.add("implicit " + operand));
        return left + opcode.name() + right;
    }
}
