package dev.abikit.plugin.arm.cc;

import static dev.abikit.plugin.arm.cc.ArmDecoder.PC;
import static dev.abikit.plugin.arm.cc.ArmDecoder.SP;
import static dev.abikit.plugin.arm.cc.ArmDecoder.isSet;

import dev.abikit.core.machine.Moves;
import java.nio.ByteBuffer;

/** Decodes the Thumb instructions with which a function takes its arguments. */
final class ThumbDecoder {
    private static final int FIRST_WIDE = 0xE800;
    private static final int BX_LR = 0x4770;
    private static final int NOP = 0xBF00;
    private static final int PUSH = 0xE92D_0000;
    private static final int POP = 0xE8BD_0000;
    private static final int STM = 0xE8A0_0000;

    private final Moves moves;
    private final ArmDecoder arm;

    ThumbDecoder(Moves moves) {
        this.moves = moves;
        this.arm = new ArmDecoder(moves);
    }

    boolean decode(ByteBuffer code) {
        int half = code.getShort() & 0xFFFF;
        return half < FIRST_WIDE ? decodeNarrow(half) : decodeWide(half << 16 | (code.getShort() & 0xFFFF));
    }

    private boolean decodeNarrow(int half) {
        int low = half & 7;
        int middle = half >> 3 & 7;
        int high = half >> 8 & 7;
        int five = half >> 6 & 31;
        int eight = half & 0xFF;
        boolean loads = isSet(half, 11);
        return switch (half >> 11) {
            case 0x00 -> five == 0 ? arm.add(low, middle, 0) : arm.clobber(low); // movs, lsls
            case 0x01, 0x02 -> arm.clobber(low); // lsrs, asrs
            case 0x03 ->
                isSet(half, 10) ? arm.add(low, middle, isSet(half, 9) ? -(five & 7) : five & 7) : arm.clobber(low);
            case 0x04, 0x09, 0x14 -> arm.clobber(high); // movs, ldr of a literal, adr
            case 0x06, 0x07 -> arm.add(high, high, loads ? -eight : eight);
            case 0x08 -> decodeRegisters(half);
            case 0x0C, 0x0D -> arm.transfer(loads, middle, 4 * five, 0, 4, low);
            case 0x0E, 0x0F -> arm.transfer(loads, middle, five, 0, 1, low);
            case 0x10, 0x11 -> arm.transfer(loads, middle, 2 * five, 0, 2, low);
            case 0x12, 0x13 -> arm.transfer(loads, SP, 4 * eight, 0, 4, high);
            case 0x15 -> arm.add(high, SP, 4 * eight);
            case 0x16, 0x17 -> decodeStack(half);
            case 0x18 -> arm.decodeMultiple(STM | high << 16 | eight);
            // A load leaves its base alone if that is among the registers.
            case 0x19 -> arm.decodeMultiple((STM | 1 << 20 | high << 16 | eight) & ~((eight >> high & 1) << 21));
            default -> false;
        };
    }

    private boolean decodeRegisters(int half) {
        int target = (half >> 4 & 8) | (half & 7);
        if (half == BX_LR) {
            moves.leave();
        }
        return switch (half >> 8) {
            case 0x44 -> arm.clobber(target); // add
            case 0x46 -> arm.add(target, half >> 3 & 15, 0); // mov
            case 0x40, 0x41, 0x43 -> arm.clobber(half & 7);
            default -> false;
        };
    }

    private boolean decodeStack(int half) {
        return switch (half >> 8) {
            case 0xB0 -> arm.add(SP, SP, (isSet(half, 7) ? -4 : 4) * (half & 0x7F));
            case 0xB2 -> arm.add(half & 7, half >> 3 & 7, 0); // uxtb and its kin
            case 0xB4, 0xB5 -> arm.decodeMultiple(PUSH | (half & 0x100) << 6 | (half & 0xFF));
            case 0xBC, 0xBD -> arm.decodeMultiple(POP | (half & 0x100) << 7 | (half & 0xFF));
            default -> half == NOP;
        };
    }

    private boolean decodeWide(int word) {
        int base = word >> 16 & 15;
        int target = word >> 8 & 15;
        if ((word & 0xFE40_0000) == 0xE800_0000) {
            return isSet(word, 24) != isSet(word, 23) && arm.decodeMultiple(word);
        } else if ((word & 0xFE40_0000) == 0xE840_0000) { // ldrd, strd
            int offset = (isSet(word, 23) ? 4 : -4) * (word & 0xFF);
            int step = isSet(word, 21) ? offset : 0;
            return (isSet(word, 24) || isSet(word, 21))
                    && arm.transfer(
                            isSet(word, 20), base, isSet(word, 24) ? offset : 0, step, 4, word >> 12 & 15, target);
        } else if (word >>> 26 == 0x3B) {
            return arm.decodeFloat(word);
        } else if ((word & 0xFF10_0000) == 0xF900_0000) {
            return arm.decodeElements(word);
        } else if (word >>> 25 == 0x7C) {
            return decodeSingle(word, base);
        } else if ((word & 0xF800_8000) == 0xF000_0000) {
            return decodeConstant(word, base, target);
        }
        // Arithmetic on registers
        return (word >>> 25 == 0x75 || word >>> 24 == 0xFA) && arm.clobber(target);
    }

    private boolean decodeSingle(int word, int base) {
        int size = 1 << (word >> 21 & 3);
        int register = word >> 12 & 15;
        int offset = (isSet(word, 9) ? 1 : -1) * (word & 0xFF);
        if (isSet(word, 23) || base == PC) {
            return register != PC && arm.transfer(isSet(word, 20), base, word & 0xFFF, 0, size, register);
        }
        return isSet(word, 11)
                && (size == 4 || register != PC)
                && arm.transfer(
                        isSet(word, 20),
                        base,
                        isSet(word, 10) ? offset : 0,
                        isSet(word, 8) ? offset : 0,
                        size,
                        register);
    }

    private boolean decodeConstant(int word, int source, int target) {
        int twelve = (word >> 15 & 0x800) | (word >> 4 & 0x700) | (word & 0xFF);
        // Unless the constant is plain, its upper five bits rotate the rest, or ask for a pattern that no offset has.
        int rotated = twelve < 0x100 ? twelve : Integer.rotateRight(0x80 | (twelve & 0x7F), twelve >> 7);
        boolean isPattern = twelve >= 0x100 && twelve < 0x400;
        return switch (word >> 21 & 0x1F) {
            case 0x08 -> isPattern ? arm.clobber(target) : arm.add(target, source, rotated);
            case 0x0D -> isPattern ? arm.clobber(target) : arm.add(target, source, -rotated);
            case 0x10 -> arm.add(target, source, twelve);
            case 0x15 -> arm.add(target, source, -twelve);
            default -> arm.clobber(target);
        };
    }
}
