package dev.abikit.core.machine;

/**
 * The operation of a machine instruction.
 *
 * @param name LLVM's name for it
 * @param kind what can be said about it without knowing the target
 * @param number its index in the target's own table, or {@link #UNNUMBERED}
 */
public record Opcode(String name, Kind kind, int number) {
    /** The number of an opcode that is in no target's table. */
    public static final int UNNUMBERED = -1;

    /** See {@link Kind#PHI}. */
    public static final Opcode PHI = shared(Kind.PHI);

    /** See {@link Kind#COPY}. */
    public static final Opcode COPY = shared(Kind.COPY);

    /** See {@link Kind#REG_SEQUENCE}. */
    public static final Opcode REG_SEQUENCE = shared(Kind.REG_SEQUENCE);

    /** See {@link Kind#INSERT_SUBREG}. */
    public static final Opcode INSERT_SUBREG = shared(Kind.INSERT_SUBREG);

    /** See {@link Kind#EXTRACT_SUBREG}. */
    public static final Opcode EXTRACT_SUBREG = shared(Kind.EXTRACT_SUBREG);

    /** See {@link Kind#IMPLICIT_DEF}. */
    public static final Opcode IMPLICIT_DEF = shared(Kind.IMPLICIT_DEF);

    /** The role of an opcode. A target's own opcodes are {@link #ORDINARY}, {@link #BRANCH} or {@link #BARRIER}. */
    public enum Kind {
        /** Takes pairs of a value and a block, and yields the value paired with the block that control came from. */
        PHI,
        /** Yields its one operand. */
        COPY,
        /** Takes pairs of a value and a {@link SubRegister}, and yields the register made of those parts. */
        REG_SEQUENCE,
        /** Takes a register, a value and a {@link SubRegister}, and yields the register with that part replaced. */
        INSERT_SUBREG,
        /** Takes a register and a {@link SubRegister}, and yields that part. */
        EXTRACT_SUBREG,
        /** Yields arbitrary bits. */
        IMPLICIT_DEF,
        /** Carries debug information, and has no effect. */
        DEBUG,
        /** Not known to the target. It may go on to any successor of its block. */
        UNKNOWN,
        /** Goes on to the next instruction. */
        ORDINARY,
        /** Either jumps or goes on to the next instruction. */
        BRANCH,
        /** Never goes on to the next instruction: a jump, a return or a tail call. */
        BARRIER
    }

    /** The shared opcode of that name, or else the target's, or else one of kind {@link Kind#UNKNOWN}. */
    public static Opcode resolve(String name, InstructionSet instructionSet) {
        return switch (name) {
            case "PHI" -> PHI;
            case "COPY" -> COPY;
            case "REG_SEQUENCE" -> REG_SEQUENCE;
            case "INSERT_SUBREG" -> INSERT_SUBREG;
            case "EXTRACT_SUBREG" -> EXTRACT_SUBREG;
            case "IMPLICIT_DEF" -> IMPLICIT_DEF;
            case "DBG_VALUE", "DBG_VALUE_LIST", "DBG_INSTR_REF", "DBG_PHI", "DBG_LABEL" ->
                new Opcode(name, Kind.DEBUG, UNNUMBERED);
            // Its promise that the other bits are zero does not hold on every target. One that keeps it gives it a row.
            case "SUBREG_TO_REG" ->
                instructionSet.opcode(name).orElse(new Opcode(name, Kind.INSERT_SUBREG, UNNUMBERED));
            case "ADJCALLSTACKUP" -> instructionSet.opcode(name).orElse(new Opcode(name, Kind.ORDINARY, UNNUMBERED));
            default -> instructionSet.opcode(name).orElse(new Opcode(name, Kind.UNKNOWN, UNNUMBERED));
        };
    }

    private static Opcode shared(Kind kind) {
        return new Opcode(kind.name(), kind, UNNUMBERED);
    }

    @Override
    public String toString() {
        return name;
    }
}
