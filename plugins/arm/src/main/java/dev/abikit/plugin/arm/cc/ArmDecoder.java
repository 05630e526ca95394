package dev.abikit.plugin.arm.cc;

import dev.abikit.core.machine.Moves;
import dev.abikit.core.machine.Register;
import java.util.List;

/** Decodes the ARM instructions with which a function takes its arguments, and those that Thumb encodes alike. */
final class ArmDecoder {
    static final int SP = 13;
    static final int PC = 15;
    static final List<Register> WORDS = ArmRegisters.FILE.list("R0 R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 SP LR PC");

    private static final List<Register> SINGLES = ArmRegisters.FILE.sequence("S#", 0, 31);
    private static final int ALWAYS = 0xE;
    private static final int BX_LR = 0xE12F_FF1E;

    private final Moves moves;

    ArmDecoder(Moves moves) {
        this.moves = moves;
    }

    boolean decode(int word) {
        int kind = word >> 25 & 7;
        int base = word >> 16 & 15;
        int target = word >> 12 & 15;
        int sign = isSet(word, 23) ? 1 : -1;
        if (word == BX_LR) {
            moves.leave();
            return false;
        } else if (word >>> 28 != ALWAYS) {
            return word >>> 24 == 0xF4 && decodeElements(word);
        } else if (kind == 0 && (word & 0x90) == 0x90) {
            // Halfwords, signed bytes and pairs. Bit 22 says that the offset is a constant.
            int form = word >> 5 & 3;
            boolean isPair = form > 1 && !isSet(word, 20);
            int offset = sign * ((word >> 4 & 0xF0) | (word & 15));
            boolean loads = isPair ? form == 2 : isSet(word, 20);
            int[] registers = isPair ? new int[] {target, target | 1} : new int[] {target};
            int size = isPair ? 4 : form == 2 ? 1 : 2;
            return form != 0 && isSet(word, 22) && indexed(word, loads, size, offset, registers);
        }
        return switch (kind) {
            case 0, 1 -> decodeArithmetic(word, base, target);
            case 2 -> indexed(word, isSet(word, 20), isSet(word, 22) ? 1 : 4, sign * (word & 0xFFF), target);
            // uxtb and its kin, and loads with an index
            case 3 -> ((word & 0x0F80_0070) == 0x0680_0070 || (word & 0x0130_0010) == 0x0110_0000) && clobber(target);
            case 4 -> !isSet(word, 22) && decodeMultiple(word);
            default -> decodeFloat(word);
        };
    }

    private boolean decodeArithmetic(int word, int source, int target) {
        int operation = word >> 20 & 0x1F;
        int constant = Integer.rotateRight(word & 0xFF, 2 * (word >> 8 & 15));
        boolean hasConstant = isSet(word, 25);
        if (hasConstant && (operation == 0x04 || operation == 0x08)) { // sub, add
            return add(target, source, operation == 0x08 ? constant : -constant);
        } else if (!hasConstant && operation == 0x1A && (word & 0xFF0) == 0) { // mov
            return add(target, word & 15, 0);
        }
        // Among the comparisons lie movw and movt.
        return (operation >> 3 != 2 || (hasConstant && (operation & 3) == 0)) && clobber(target);
    }

    private boolean indexed(int word, boolean loads, int size, int offset, int... registers) {
        boolean isBefore = isSet(word, 24);
        return transfer(
                loads,
                word >> 16 & 15,
                isBefore ? offset : 0,
                !isBefore || isSet(word, 21) ? offset : 0,
                size,
                registers);
    }

    /** {@code ldm} and {@code stm}, which {@code push} and {@code pop} are. */
    boolean decodeMultiple(int word) {
        int[] registers = new int[Integer.bitCount(word & 0xFFFF)];
        for (int index = 0, rest = word & 0xFFFF; rest != 0; rest &= rest - 1) {
            registers[index++] = Integer.numberOfTrailingZeros(rest);
        }
        int step = (isSet(word, 23) ? 4 : -4) * registers.length;
        int offset = Math.min(step, 0) + (isSet(word, 24) == isSet(word, 23) ? 4 : 0);
        return transfer(isSet(word, 20), word >> 16 & 15, offset, isSet(word, 21) ? step : 0, 4, registers);
    }

    /** Loads or stores registers side by side, and then adds a step to the base. */
    boolean transfer(boolean loads, int base, int offset, int step, int size, int... registers) {
        int loadedBase = -1;
        for (int index = 0; index < registers.length; index++) {
            if (loads && registers[index] == PC) {
                if (base == SP) {
                    moves.leave();
                }
                return false;
            } else if (loads && registers[index] == base) {
                loadedBase = index;
            } else {
                access(loads, WORDS.get(registers[index]), base, offset + index * size, step, size);
            }
        }
        if (loadedBase >= 0) {
            access(true, WORDS.get(base), base, offset + loadedBase * size, step, size);
        }
        return step == 0 || add(base, base, step);
    }

    private void access(boolean loads, Register register, int base, int offset, int step, int size) {
        if (loads) {
            moves.load(register, WORDS.get(base), offset, size);
        } else if (base == SP && step < 0) {
            moves.clobber(WORDS.get(base), offset, size);
        } else {
            moves.store(register, WORDS.get(base), offset, size);
        }
    }

    /** The moves, loads and stores of VFP. A double counts as two singles, and those above {@code d15} are not followed. */
    boolean decodeFloat(int word) {
        boolean isDouble = isSet(word, 8);
        int target = single(word >> 12, word >> 22, isDouble);
        int source = single(word, word >> 5, isDouble);
        int width = isDouble ? 2 : 1;
        if ((word & 0x0FBF_0ED0) == 0x0EB0_0A40) { // vmov within the unit
            for (int half = 0; half < width && target < SINGLES.size(); half++) {
                if (source < SINGLES.size()) {
                    moves.copy(SINGLES.get(target + half), SINGLES.get(source + half));
                } else {
                    moves.clobber(SINGLES.get(target + half));
                }
            }
            return true;
        } else if ((word & 0x0FE0_0F7F) == 0x0E00_0A10) { // vmov with one core register
            return exchange(word, word >> 12 & 15, single(word >> 16, word >> 7, false));
        } else if ((word & 0x0FE0_0ED0) == 0x0C40_0A10) { // vmov with two
            return exchange(word, word >> 12 & 15, source) && exchange(word, word >> 16 & 15, source + 1);
        } else if ((word & 0x0F00_0E10) == 0x0E00_0A00) {
            // Arithmetic. The result of a conversion may have the other width.
            int asDouble = single(word >> 12, word >> 22, true);
            boolean converts = (word & 0x00B0_0040) == 0x00B0_0040 && (word >> 16 & 15) > 1;
            return (!(isDouble || converts) || (clobberSingle(asDouble) && clobberSingle(asDouble + 1)))
                    && ((isDouble && !converts) || clobberSingle(single(word >> 12, word >> 22, false)));
        } else if ((word & 0x0E00_0E00) != 0x0C00_0A00 || (word & 0x01A0_0000) == 0) {
            return false;
        }
        boolean isOne = isSet(word, 24) && !isSet(word, 21);
        int bytes = (isSet(word, 23) ? 4 : -4) * (word & 0xFF);
        int step = isSet(word, 21) ? bytes : 0;
        int offset = isOne ? bytes : Math.min(bytes, 0);
        return transferSingles(isSet(word, 20), word >> 16 & 15, offset, step, target, isOne ? width : word & 0xFF);
    }

    /** {@code vld1} and {@code vst1} of whole registers. */
    boolean decodeElements(int word) {
        int doubles = List.of(0x7, 0xA, 0x6, 0x2).indexOf(word >> 8 & 15) + 1;
        int first = single(word >> 12, word >> 22, true);
        int index = word & 15;
        int step = index == SP ? 8 * doubles : 0;
        return (word & 0x0090_0000) == 0
                && doubles > 0
                && transferSingles(isSet(word, 21), word >> 16 & 15, 0, step, first, 2 * doubles)
                && (index == SP || index == PC || clobber(word >> 16 & 15));
    }

    private boolean transferSingles(boolean loads, int base, int offset, int step, int first, int count) {
        for (int index = 0; index < count; index++) {
            if (first + index < SINGLES.size()) {
                access(loads, SINGLES.get(first + index), base, offset + 4 * index, step, 4);
            } else if (!loads) {
                moves.clobber(WORDS.get(base), offset + 4L * index, 4);
            }
        }
        return step == 0 || add(base, base, step);
    }

    private boolean exchange(int word, int core, int single) {
        if (single >= SINGLES.size()) {
            return !isSet(word, 20) || clobber(core);
        } else if (isSet(word, 20)) {
            moves.copy(WORDS.get(core), SINGLES.get(single));
        } else {
            moves.copy(SINGLES.get(single), WORDS.get(core));
        }
        return true;
    }

    private boolean clobberSingle(int number) {
        if (number < SINGLES.size()) {
            moves.clobber(SINGLES.get(number));
        }
        return true;
    }

    /** A fifth bit is the lowest of a single's number, and the highest of a double's. */
    private static int single(int field, int fifth, boolean isDouble) {
        return 2 * (field & 15) + (fifth & 1) * (isDouble ? 32 : 1);
    }

    boolean add(int target, int source, int constant) {
        moves.add(WORDS.get(target), WORDS.get(source), constant);
        return target != PC;
    }

    boolean clobber(int target) {
        moves.clobber(WORDS.get(target));
        return target != PC;
    }

    static boolean isSet(int word, int bit) {
        return (word >> bit & 1) != 0;
    }
}
