package dev.abikit.plugin.aarch64.cc;

import dev.abikit.core.machine.Moves;
import dev.abikit.core.machine.Register;
import java.util.ArrayList;
import java.util.List;

/** Decodes the instructions with which a function takes its arguments. */
final class AArch64Decoder {
    private static final int RET = 0xD65F_03C0;

    /** This number is the stack pointer as a base or in a sum with a constant, and otherwise zero. */
    private static final int SP = 31;

    private static final List<Register> WORDS = words();
    private static final List<Register> VECTORS = AArch64Registers.FILE.sequence("Q#", 0, 31);

    private AArch64Decoder() {}

    private static List<Register> words() {
        List<Register> words = new ArrayList<>(AArch64Registers.FILE.sequence("X#", 0, 28));
        words.addAll(AArch64Registers.FILE.list("FP LR SP"));
        return List.copyOf(words);
    }

    static boolean decode(int word, Moves moves) {
        int rd = word & 31;
        int rn = word >> 5 & 31;
        if (word == RET) {
            moves.leave();
            return false;
        } else if ((word & 0x3F80_0000) == 0x1100_0000) { // add and sub of a constant
            int constant = (word >> 10 & 0xFFF) << ((word >> 22 & 1) * 12);
            moves.add(WORDS.get(rd), WORDS.get(rn), (word >> 30 & 1) == 0 ? constant : -constant);
        } else if ((word & 0x7FE0_FFE0) == 0x2A00_03E0 && rd != SP && (word >> 16 & 31) != SP) { // mov
            moves.copy(WORDS.get(rd), WORDS.get(word >> 16 & 31));
        } else if ((word & 0xFF3F_FC00) == 0x1E20_4000) { // fmov
            moves.copy(VECTORS.get(rd), VECTORS.get(rn));
        } else if ((word & 0x7FBE_FC00) == 0x1E26_0000 && rd != SP && rn != SP) { // fmov to or from a general register
            boolean toVector = (word >> 16 & 1) != 0;
            moves.copy((toVector ? VECTORS : WORDS).get(rd), (toVector ? WORDS : VECTORS).get(rn));
        } else if ((word & 0x1C00_0000) == 0x1000_0000 || (word & 0x0E00_0000) == 0x0A00_0000) { // other arithmetic
            moves.clobber(WORDS.get(rd));
        } else if ((word & 0x3800_0000) == 0x2800_0000) {
            return decodePair(word, moves);
        } else if ((word & 0x3A00_0000) == 0x3800_0000) {
            return decodeSingle(word, moves);
        } else { // nop, bti and the other hints
            return (word & 0xFFFF_F01F) == 0xD503_201F;
        }
        return true;
    }

    /** Modes 1 and 3 add the offset to the base, after the access or before it. */
    private static boolean decodePair(int word, Moves moves) {
        boolean isVector = (word >> 26 & 1) != 0;
        int width = word >>> 30;
        int size = 4 << (isVector ? width : width / 2);
        int offset = (word << 10 >> 25) * size;
        int mode = word >> 23 & 3;
        boolean loads = (word >> 22 & 1) != 0;
        if (!isVector && width % 2 != 0) {
            return false;
        }
        // A load that replaces its base must do so last.
        boolean isReversed = (word & 31) == (word >> 5 & 31);
        for (int index : isReversed ? new int[] {1, 0} : new int[] {0, 1}) {
            access(
                    word,
                    loads,
                    word >> (10 * index) & 31,
                    (mode == 1 ? 0 : offset) + index * size,
                    size,
                    mode == 3,
                    moves);
        }
        return step(word, mode % 2 * offset, moves);
    }

    private static boolean decodeSingle(int word, Moves moves) {
        boolean isVector = (word >> 26 & 1) != 0;
        int operation = word >> 22 & 3;
        int size = isVector && operation >= 2 ? 16 : 1 << (word >>> 30);
        boolean isScaled = (word >> 24 & 1) != 0;
        int mode = isScaled ? 0 : word >> 10 & 3;
        int offset = isScaled ? (word >> 10 & 0xFFF) * size : word << 11 >> 23;
        // The others take an index, are atomic or only prefetch.
        if ((!isScaled && (word >> 21 & 1) != 0) || (!isVector && size == 8 && operation >= 2)) {
            return false;
        }
        access(
                word,
                isVector ? operation % 2 != 0 : operation != 0,
                word & 31,
                mode == 1 ? 0 : offset,
                size,
                mode == 3,
                moves);
        return step(word, mode % 2 * offset, moves);
    }

    private static void access(int word, boolean loads, int number, int offset, int size, boolean pushes, Moves moves) {
        boolean isVector = (word >> 26 & 1) != 0;
        boolean isZero = !isVector && number == SP;
        Register register = (isVector ? VECTORS : WORDS).get(number);
        Register base = WORDS.get(word >> 5 & 31);
        if (!loads && (isZero || pushes)) {
            moves.clobber(base, offset, size);
        } else if (!loads) {
            moves.store(register, base, offset, size);
        } else if (!isZero) {
            moves.load(register, base, offset, size);
        }
    }

    private static boolean step(int word, int step, Moves moves) {
        if (step != 0) {
            moves.add(WORDS.get(word >> 5 & 31), WORDS.get(word >> 5 & 31), step);
        }
        return true;
    }
}
