package dev.abikit.plugin.loongarch;

import dev.abikit.core.machine.Moves;
import dev.abikit.core.machine.Register;
import dev.abikit.core.machine.RegisterFile;
import java.util.List;

/** Decodes the instructions with which a function takes its arguments. */
final class LoongArchDecoder {
    private static final int RET = 0x4C00_0020;

    private final List<Register> words;
    private final List<Register> floats;

    LoongArchDecoder(RegisterFile registers) {
        words = registers.sequence("R#", 0, 31);
        floats = registers.sequence("F#_64", 0, 31);
    }

    boolean decode(int word, Moves moves) {
        Register rd = words.get(word & 31);
        Register rj = words.get(word >> 5 & 31);
        Register fd = floats.get(word & 31);
        int offset = word << 10 >> 20;
        int opcode = word >>> 22;
        switch (opcode) {
            case 0x0A, 0x0B -> moves.add(rd, rj, offset); // addi.w, addi.d
            case 0x01, 0x02, 0x03, 0x0C, 0x0D, 0x0E, 0x0F -> moves.clobber(rd); // shifts, bit strings, logic
            case 0xA0, 0xA1, 0xA2, 0xA3, 0xA8, 0xA9, 0xAA -> moves.load(rd, rj, offset, 1 << (opcode & 3)); // ld
            case 0xA4, 0xA5, 0xA6, 0xA7 -> moves.store(rd, rj, offset, 1 << (opcode & 3)); // st
            case 0xAC, 0xAE -> moves.load(fd, rj, offset, opcode == 0xAC ? 4 : 8); // fld
            case 0xAD, 0xAF -> moves.store(fd, rj, offset, opcode == 0xAD ? 4 : 8); // fst
            default -> {
                return decodeOthers(word, rd, rj, fd, moves);
            }
        }
        return true;
    }

    private boolean decodeOthers(int word, Register rd, Register rj, Register fd, Moves moves) {
        Register fj = floats.get(word >> 5 & 31);
        switch (word >>> 10) {
            case 0x0540 -> moves.copy(rd, rj); // or with $zero
            case 0x4525, 0x4526 -> moves.copy(fd, fj); // fmov
            case 0x4529, 0x452A -> moves.copy(fd, rj); // movgr2fr
            case 0x452D, 0x452E -> moves.copy(rd, fj); // movfr2gr
            default -> {
                if (word == RET) {
                    moves.leave();
                    return false;
                }
                // From lu12i.w to pcaddu18i, a register gets a constant or an address.
                moves.clobber(rd);
                return word >>> 25 >= 0x0A && word >>> 25 <= 0x0F;
            }
        }
        return true;
    }
}
