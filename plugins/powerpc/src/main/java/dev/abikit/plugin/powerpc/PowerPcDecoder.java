package dev.abikit.plugin.powerpc;

import dev.abikit.core.machine.Moves;
import dev.abikit.core.machine.Register;
import java.util.List;
import java.util.OptionalLong;

/** Decodes one of the instructions with which a function takes its arguments. The fields have the names that the ISA gives them. */
record PowerPcDecoder(int word, Moves moves) {
    private static final List<Register> WORDS = PowerPcRegisters.FILE.sequence("X#", 0, 31);
    private static final List<Register> FLOATS = PowerPcRegisters.FILE.sequence("F#", 0, 31);
    private static final List<Register> VECTORS = PowerPcRegisters.FILE.sequence("V#", 0, 31);
    private static final int BLR = 0x4E80_0020;

    /** The end of the {@code rldicr} with which GCC clears four bits of a vector's address, which are clear already. */
    private static final int ALIGN_QUADWORD = 0x06E4;

    boolean decode() {
        int opcode = word >>> 26;
        Register rt = WORDS.get(rt());
        return switch (opcode) {
            case 14 -> add(rt, ra(), (short) word); // addi
            case 15 -> clobber(rt); // addis
            case 21 -> change(rb() == 0); // rlwinm, which only cuts if it does not rotate
            case 30 -> change((word & 0xF81E) == 0 || (word & 0xFFFE) == ALIGN_QUADWORD); // likewise rldicl
            case 20, 24, 25, 26, 27 -> change((word & 0xFFFF) == 0 && opcode != 20); // rlwimi, ori, xori
            case 32, 36 -> access(opcode == 36, rt, ra(), (short) word, 4); // lwz, stw
            case 34, 38 -> access(opcode == 38, rt, ra(), (short) word, 1); // lbz, stb
            case 40, 42, 44 -> access(opcode == 44, rt, ra(), (short) word, 2); // lhz, lha, sth
            case 48, 50, 52, 54 -> // lfs, lfd, stfs, stfd
                access(opcode >= 52, FLOATS.get(rt()), ra(), (short) word, (opcode & 2) == 0 ? 4 : 8);
            case 58, 62 -> // ld, lwa, std, and the forms that update the base
                access(opcode == 62, rt, ra(), (short) word & ~3, opcode == 58 && (word & 2) != 0 ? 4 : 8)
                        && ((word & 3) != 1 || add(WORDS.get(ra()), ra(), (short) word & ~3));
            case 57 -> vectorScalar(false); // lxsd, lxssp
            case 61 -> // lxv, stxv, stxsd, stxssp
                (word & 3) == 1
                        ? access((word & 4) != 0, vsx(rt(), 3), ra(), (short) word & ~15, 16)
                        : vectorScalar(true);
            case 60 -> decodeVsx();
            case 63 -> (word >> 1 & 0x3FF) == 72 && copy(FLOATS.get(rt()), FLOATS.get(rb())); // fmr
            case 31 -> decodeExtended();
            default -> {
                if (word == BLR) {
                    moves.leave();
                }
                yield false;
            }
        };
    }

    private boolean decodeExtended() {
        int opcode = word >> 1 & 0x3FF;
        return switch (opcode) {
            case 444 -> change(rt() == rb()); // or
            case 922, 954, 986 -> change(true); // exts
            case 19, 339 -> clobber(WORDS.get(rt())); // mfcr, mflr
            case 266 ->
                (index().isPresent() && ra() != 0)
                        ? add(WORDS.get(rt()), ra(), index().getAsLong())
                        : clobber(WORDS.get(rt())); // add
            case 467 -> true; // mtlr, mtctr
            case 51, 115, 307 -> copy(WORDS.get(ra()), vsx(rt(), 0)); // mfvsr
            case 179, 243 -> copy(vsx(rt(), 0), WORDS.get(ra())); // mtvsr
            case 403, 435 -> clobber(vsx(rt(), 0)); // mtvsrws, mtvsrdd
            case 21, 149 -> indexed(opcode == 149, WORDS.get(rt()), 8); // ldx, stdx
            case 23, 151 -> indexed(opcode == 151, WORDS.get(rt()), 4); // lwzx, stwx
            case 535, 663 -> indexed(opcode == 663, FLOATS.get(rt()), 4); // lfsx, stfsx
            case 599, 727 -> indexed(opcode == 727, FLOATS.get(rt()), 8); // lfdx, stfdx
            case 103, 231 -> indexed(opcode == 231, VECTORS.get(rt()), 16); // lvx, stvx
            case 524, 652 -> indexed(opcode == 652, vsx(rt(), 0), 4); // lxsspx, stxsspx
            case 588, 716 -> indexed(opcode == 716, vsx(rt(), 0), 8); // lxsdx, stxsdx
            case 268, 780, 844 -> indexed(false, vsx(rt(), 0), 16); // lxvx, lxvw4x, lxvd2x
            case 396, 908, 972 -> indexed(true, vsx(rt(), 0), 16); // stxvx, stxvw4x, stxvd2x
            default -> false;
        };
    }

    /** {@code xxlor} or {@code xxpermdi} of a register with itself keeps the value. Any other changes one register at most. */
    private boolean decodeVsx() {
        int opcode = word >> 3 & 0xFF;
        boolean keeps = (opcode == 146 || (opcode & 0x9F) == 10) && vsx(ra(), 2).equals(vsx(rb(), 1));
        return keeps ? copy(vsx(rt(), 0), vsx(ra(), 2)) : clobber(vsx(rt(), 0));
    }

    /** The two lowest bits are 2 for a double in a vector register, and 3 for a float. */
    private boolean vectorScalar(boolean stores) {
        return (word & 2) != 0 && access(stores, VECTORS.get(rt()), ra(), (short) word & ~3, (word & 1) == 0 ? 8 : 4);
    }

    /** The address is known if there is no index, or if that is a constant. */
    private boolean indexed(boolean stores, Register value, int size) {
        if (ra() == 0) {
            return access(stores, value, rb(), 0, size);
        }
        return index().isPresent() ? access(stores, value, ra(), index().getAsLong(), size) : !stores && clobber(value);
    }

    /** As a base, r0 stands for none. */
    private boolean access(boolean stores, Register value, int base, long offset, int size) {
        if (base != 0 && stores) {
            moves.store(value, WORDS.get(base), offset, size);
        } else if (base != 0) {
            moves.load(value, WORDS.get(base), offset, size);
        }
        return base != 0;
    }

    /** A logical instruction writes RA, and reads the register in the place of RT. */
    private boolean change(boolean keepsValue) {
        return keepsValue ? copy(WORDS.get(ra()), WORDS.get(rt())) : clobber(WORDS.get(ra()));
    }

    private boolean add(Register to, int from, long constant) {
        if (from == 0) {
            moves.set(to, constant);
        } else {
            moves.add(to, WORDS.get(from), constant);
        }
        return true;
    }

    private boolean copy(Register to, Register from) {
        moves.copy(to, from);
        return true;
    }

    private boolean clobber(Register register) {
        moves.clobber(register);
        return true;
    }

    /** A bit of the instruction chooses between the VSX registers that extend f0 to f31 and those that are v0 to v31. */
    private Register vsx(int number, int bit) {
        return ((word >> bit & 1) == 0 ? FLOATS : VECTORS).get(number);
    }

    private OptionalLong index() {
        return moves.constantIn(WORDS.get(rb()));
    }

    private int rt() {
        return word >> 21 & 31;
    }

    private int ra() {
        return word >> 16 & 31;
    }

    private int rb() {
        return word >> 11 & 31;
    }
}
