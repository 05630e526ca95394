package dev.abikit.core.bits;

import dev.abikit.core.machine.MachineInstr;
import dev.abikit.core.machine.Opcode;
import dev.abikit.core.machine.Operand;
import dev.abikit.core.machine.SubRegister;
import dev.abikit.core.machine.VirtualRegister;
import java.util.List;

/** Evaluates the opcodes that mean the same on every target. With operands that make no sense they yield unknown bits. */
final class SharedOpcodes {
    private SharedOpcodes() {}

    /** Whether this is a copy into a virtual register, from a register that may have the same width. */
    static boolean isPlainCopy(MachineInstr instruction) {
        return instruction.opcode().kind() == Opcode.Kind.COPY
                && instruction.results().size() == 1
                && instruction.operands().size() == 1
                && instruction.results().get(0) instanceof VirtualRegister result
                && OperandForm.isRegister(instruction.operands().get(0), result.width());
    }

    static RegisterCell evaluate(MachineInstr instruction, VirtualRegister result, RegisterValues values) {
        List<Operand> in = instruction.operands();
        RegisterCell unknown = RegisterCell.unknown(result.width());
        if (instruction.results().size() != 1) {
            return unknown;
        }
        return switch (instruction.opcode().kind()) {
            case COPY -> in.size() == 1 ? register(in.get(0), result.width(), values) : unknown;
            case REG_SEQUENCE -> in.size() % 2 == 0 ? withParts(unknown, in, 0, result, values) : unknown;
            case INSERT_SUBREG ->
                in.size() == 3
                        ? withParts(register(in.get(0), result.width(), values), in, 1, result, values)
                        : unknown;
            case EXTRACT_SUBREG ->
                in.size() == 2
                                && in.get(0) instanceof VirtualRegister whole
                                && in.get(1) instanceof SubRegister part
                                && hasPart(whole, part)
                        ? register(new Operand.Part(whole, part), result.width(), values)
                        : unknown;
            default -> unknown;
        };
    }

    /** The cell of an operand that must be a register of that width. */
    static RegisterCell register(Operand operand, int width, RegisterValues values) {
        boolean virtual = operand instanceof VirtualRegister || operand instanceof Operand.Part;
        return virtual ? values.read(operand, width) : RegisterCell.unknown(width);
    }

    /** Inserts the pairs of a value and a sub-register that begin at {@code first}. */
    private static RegisterCell withParts(
            RegisterCell base, List<Operand> in, int first, VirtualRegister result, RegisterValues values) {
        RegisterCell cell = base;
        for (int i = first; i < in.size(); i += 2) {
            if (!(in.get(i + 1) instanceof SubRegister part) || !hasPart(result, part)) {
                return RegisterCell.unknown(result.width());
            }
            cell = cell.insert(part.offset(), register(in.get(i), part.width(), values));
        }
        return cell;
    }

    private static boolean hasPart(VirtualRegister register, SubRegister part) {
        return register.registerClass().subRegisters().contains(part);
    }
}
