package dev.abikit.plugin.mips.cc;

import dev.abikit.core.machine.Moves;
import dev.abikit.core.machine.Register;
import dev.abikit.core.machine.RegisterFile;
import java.nio.ByteBuffer;
import java.util.List;

/** Decodes the instructions with which a function takes its arguments. It knows only those that every revision encodes alike. */
final class MipsDecoder {
    private static final int JR_RA = 0x03E0_0008;

    private final List<Register> words;
    private final List<Register> floats;
    private final boolean pairsFloats;

    MipsDecoder(Subtarget subtarget, RegisterFile registers) {
        words = registers.list(MipsRegisters.WORDS);
        floats = registers.sequence("F#", 0, 31);
        pairsFloats = !subtarget.hasWideRegisters();
    }

    boolean decode(ByteBuffer code, Moves moves) {
        int word = code.getInt();
        if (word != JR_RA) {
            return decode(word, moves);
        } else if (decode(code.getInt(), moves)) {
            // That was the delay slot.
            moves.leave();
        }
        return false;
    }

    private boolean decode(int word, Moves moves) {
        Register rs = words.get(word >> 21 & 31);
        Register rt = words.get(word >> 16 & 31);
        Register ft = floats.get(word >> 16 & 31);
        int offset = (short) word;
        switch (word >>> 26) {
            case 0x00 -> {
                return decodeSpecial(word, rs, rt, moves);
            }
            case 0x11 -> {
                return decodeFloat(word, rt, moves);
            }
            case 0x09, 0x19 -> moves.add(rt, rs, offset); // addiu, daddiu
            case 0x0A, 0x0B, 0x0C, 0x0D, 0x0E, 0x0F -> moves.clobber(rt); // slti to lui
            case 0x1A, 0x1B, 0x22, 0x26 -> moves.clobber(rt); // ldl, ldr, lwl, lwr
            case 0x20, 0x24 -> moves.load(rt, rs, offset, 1); // lb, lbu
            case 0x21, 0x25 -> moves.load(rt, rs, offset, 2); // lh, lhu
            case 0x23, 0x27 -> moves.load(rt, rs, offset, 4); // lw, lwu
            case 0x37 -> moves.load(rt, rs, offset, 8); // ld
            case 0x31 -> moves.load(ft, rs, offset, 4); // lwc1
            case 0x35 -> { // ldc1
                clobberUpperHalf(word >> 16 & 31, moves);
                moves.load(ft, rs, offset, 8);
            }
            case 0x28 -> moves.store(rt, rs, offset, 1); // sb
            case 0x29 -> moves.store(rt, rs, offset, 2); // sh
            case 0x2B -> moves.store(rt, rs, offset, 4); // sw
            case 0x3F -> moves.store(rt, rs, offset, 8); // sd
            case 0x39 -> moves.store(ft, rs, offset, 4); // swc1
            case 0x3D -> moves.store(ft, rs, offset, 8); // sdc1
            case 0x2A, 0x2C, 0x2D, 0x2E -> { // swl, sdl, sdr and swr write this byte, and perhaps those to one side
                int reach = (word >>> 26 & 0x3E) == 0x2C ? 7 : 3;
                moves.store(rt, rs, offset, 1);
                moves.clobber(rs, offset - reach, reach);
                moves.clobber(rs, offset + 1L, reach);
            }
            case 0x1F -> { // ext and ins in all their forms, and then seb, seh and the swaps of bytes
                int function = word & 0x3F;
                moves.clobber(function < 8 ? rt : words.get(word >> 11 & 31));
                return function < 8 || function == 0x20 || function == 0x24;
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean decodeSpecial(int word, Register rs, Register rt, Moves moves) {
        Register rd = words.get(word >> 11 & 31);
        int function = word & 0x3F;
        if (function == 0 && (word >> 6 & 31) == 0) { // sll by 0
            moves.copy(rd, rt);
        } else if ((function == 0x21 || function == 0x25 || function == 0x2D) && rt.equals(words.get(0))) { // move
            moves.copy(rd, rs);
        } else if (function < 0x08 || (function >= 0x20 && function < 0x30) || function >= 0x38) { // shifts and sums
            moves.clobber(rd);
        } else {
            return false;
        }
        return true;
    }

    private boolean decodeFloat(int word, Register rt, Moves moves) {
        int source = word >> 11 & 31;
        int target = word >> 6 & 31;
        int format = word >> 21 & 31;
        switch (format) {
            case 0, 1, 3 -> moves.clobber(rt); // mfc1, dmfc1, mfhc1
            case 4, 5 -> moves.copy(floats.get(source), rt); // mtc1, dmtc1
            case 7 -> { // mthc1
                clobberUpperHalf(source, moves);
                moves.clobber(floats.get(source));
            }
            case 16, 17 -> { // mov.s, mov.d
                if ((word & 0x3F) != 6) {
                    return false;
                } else if (format == 17) {
                    clobberUpperHalf(target, moves);
                }
                moves.copy(floats.get(target), floats.get(source));
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private void clobberUpperHalf(int number, Moves moves) {
        if (pairsFloats) {
            moves.clobber(floats.get(number | 1));
        }
    }
}
