package dev.abikit.core.machine;

import java.util.Optional;

/**
 * What the names in a target's machine code stand for. Names are spelled as in MIR, without their sigil. A reader asks
 * once for each name, so that an analysis never compares strings.
 *
 * <p>Implementations are immutable. Where widths depend on a feature, each setting has its own instruction set.
 */
public interface InstructionSet {
    /** The target's opcode of that name. The opcodes that all targets share, such as {@code PHI}, are not asked for. */
    Optional<Opcode> opcode(String name);

    /** The register class of that name, which MIR spells in lower case. */
    Optional<RegisterClass> registerClass(String name);

    /** The sub-register index of that name. */
    Optional<SubRegister> subRegister(String name);

    /** The physical register of that name. One that is not found holds unknown bits. */
    Optional<Register> physicalRegister(String name);
}
