package dev.abikit.core.bits;

import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.attr.Attributes;
import dev.abikit.core.cc.Assigner;
import dev.abikit.core.cc.LocInfo;
import dev.abikit.core.cc.Location;
import dev.abikit.core.cc.Placement;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.ir.Signature;
import dev.abikit.core.machine.MachineFunction;
import dev.abikit.core.machine.MachineInstr;
import dev.abikit.core.machine.Opcode;
import dev.abikit.core.machine.Operand;
import dev.abikit.core.machine.Register;
import dev.abikit.core.type.IntegerType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the caller has made sure of by extending {@code signext} and {@code zeroext} arguments. The registers come from
 * the assignment of the signature. A fact holds for a copy of such a register until something may have overwritten it.
 */
final class ArgumentFacts {
    private final Map<Register, RegisterCell> intact = new HashMap<>();
    /** The cell of each of the function's first instructions that copies an extended argument. */
    private final List<@Nullable RegisterCell> copies = new ArrayList<>();

    ArgumentFacts(MachineFunction function, Assigner assigner) {
        Signature signature = function.signature().orElse(null);
        if (signature == null || function.blocks().isEmpty() || !hasExtendedParameter(signature)) {
            return;
        }
        // After a jump back to the entry, the registers need no longer hold the arguments.
        if (function.blocks().get(0).predecessors().isEmpty()) {
            for (Placement placement : placements(signature, assigner)) {
                noteArgument(placement);
            }
            noteCopies(function.blocks().get(0).instructions());
        }
    }

    /** The result of an instruction, if it copies an extended argument. */
    @Nullable
    RegisterCell cellOf(MachineInstr instruction) {
        return instruction.index() < copies.size() ? copies.get(instruction.index()) : null;
    }

    private static boolean hasExtendedParameter(Signature signature) {
        for (int i = 0; i < signature.type().parameters().size(); i++) {
            Attributes attributes = signature.attributes().parameter(i);
            if (attributes.has(AttrKind.SEXT) || attributes.has(AttrKind.ZEXT)) {
                return true;
            }
        }
        return false;
    }

    /** Of a signature that the target cannot place, nothing is known. */
    private static List<Placement> placements(Signature signature, Assigner assigner) {
        try {
            return assigner.assign(signature).arguments();
        } catch (UnsupportedException unplaceable) {
            return List.of();
        }
    }

    private void noteArgument(Placement placement) {
        LocInfo extension = placement.extension();
        if ((extension == LocInfo.SEXT || extension == LocInfo.ZEXT)
                && placement.part().origin().pieces() == 1
                && placement.part().origin().type() instanceof IntegerType integer
                && placement.location() instanceof Location.InRegister location) {
            int width = location.register().bits();
            if (integer.bits() < width && width <= Long.SIZE && placement.extendedBits() == width) {
                RegisterCell value = RegisterCell.unknown(integer.bits());
                noteRegister(
                        location.register(),
                        extension == LocInfo.SEXT ? value.signExtend(width) : value.zeroExtend(width));
            }
        }
    }

    private void noteRegister(Register register, RegisterCell cell) {
        intact.put(register, cell);
        int offset = 0;
        for (Register part : register.parts()) {
            noteRegister(part, cell.extract(offset, part.bits()));
            offset += part.bits();
        }
    }

    /** Stops at an unknown opcode, which may be a call. */
    private void noteCopies(List<MachineInstr> entry) {
        for (MachineInstr instruction : entry) {
            if (intact.isEmpty() || instruction.opcode().kind() == Opcode.Kind.UNKNOWN) {
                return;
            }
            copies.add(copiedArgument(instruction));
            overwrite(instruction.results());
            overwrite(instruction.implicitDefs());
        }
    }

    private @Nullable RegisterCell copiedArgument(MachineInstr instruction) {
        return SharedOpcodes.isPlainCopy(instruction)
                        && instruction.operands().get(0) instanceof Operand.Physical source
                ? intact.get(source.register().orElse(null))
                : null;
    }

    private void overwrite(List<Operand> written) {
        for (Operand operand : written) {
            if (operand instanceof Operand.Physical physical) {
                Register register = physical.register().orElse(null);
                intact.keySet().removeIf(argument -> register != null && register.overlaps(argument));
            }
        }
    }
}
