package dev.abikit.plugin.s390x;

import dev.abikit.core.machine.Moves;
import dev.abikit.core.machine.Register;
import java.nio.ByteBuffer;
import java.util.List;

/** Decodes the instructions with which a function takes its arguments. */
final class S390xDecoder {
    private static final List<Register> WORDS = S390xRegisters.FILE.sequence("R#D", 0, 15);
    private static final List<Register> FLOATS = S390xRegisters.FILE.sequence("F#D", 0, 15);

    private S390xDecoder() {}

    /** The two highest bits of an instruction give its length. */
    static boolean decode(ByteBuffer code, Moves moves) {
        int opcode = code.get() & 0xFF;
        int first = code.get(code.position()) >> 4 & 15;
        int second = code.get() & 15;
        if (opcode < 0x40) {
            return decodeShort(opcode, first, second, moves);
        }
        int operand = code.getShort() & 0xFFFF;
        Register base = WORDS.get(operand >> 12);
        if (opcode == 0xA7 && second == 0xB) { // aghi
            moves.add(WORDS.get(first), WORDS.get(first), (short) operand);
            return true;
        } else if (opcode == 0xB9 || opcode == 0xB3) {
            return decodeCopy(opcode << 8 | first << 4 | second, operand >> 4 & 15, operand & 15, moves);
        } else if (opcode < 0xC0) {
            return second == 0 && decodeAccess(opcode, first, base, operand & 0xFFF, moves);
        }
        int offset = code.get() << 12 | (operand & 0xFFF);
        int extended = opcode << 8 | (code.get() & 0xFF);
        if (opcode == 0xC0 && second == 0) { // larl
            moves.clobber(WORDS.get(first));
            return true;
        } else if (extended == 0xEB24) { // stmg
            moves.clobber(base, offset, Long.BYTES * (((second - first) & 15) + 1));
            return true;
        }
        return second == 0 && decodeAccess(extended, first, base, offset, moves);
    }

    private static boolean decodeShort(int opcode, int to, int from, Moves moves) {
        switch (opcode) {
            case 0x18 -> moves.copy(WORDS.get(to), WORDS.get(from)); // lr
            case 0x28, 0x38 -> moves.copy(FLOATS.get(to), FLOATS.get(from)); // ldr, ler
            default -> {
                return false;
            }
        }
        return true;
    }

    private static boolean decodeCopy(int opcode, int to, int from, Moves moves) {
        switch (opcode) {
            case 0xB904, 0xB914, 0xB916 -> moves.copy(WORDS.get(to), WORDS.get(from)); // lgr, lgfr, llgfr
            case 0xB3C1 -> moves.copy(FLOATS.get(to), WORDS.get(from)); // ldgr
            case 0xB3CD -> moves.copy(WORDS.get(to), FLOATS.get(from)); // lgdr
            default -> {
                return false;
            }
        }
        return true;
    }

    /** Most have a form with 12 bits of offset and one with 20. */
    private static boolean decodeAccess(int opcode, int number, Register base, long offset, Moves moves) {
        Register word = WORDS.get(number);
        Register floating = FLOATS.get(number);
        if (base.equals(WORDS.get(0))) {
            // As a base, r0 stands for none.
            return false;
        }
        switch (opcode) {
            case 0x41, 0xE371 -> moves.add(word, base, offset); // la
            case 0x42, 0xE372 -> moves.store(word, base, offset, 1); // stc
            case 0x40, 0xE370 -> moves.store(word, base, offset, 2); // sth
            case 0x50, 0xE350 -> moves.store(word, base, offset, 4); // st
            case 0xE324 -> moves.store(word, base, offset, 8); // stg
            case 0x70, 0xED66 -> moves.store(floating, base, offset, 4); // ste
            case 0x60, 0xED67 -> moves.store(floating, base, offset, 8); // std
            case 0x58, 0xE358, 0xE314, 0xE316 -> moves.load(word, base, offset, 4); // l, lgf, llgf
            case 0xE304 -> moves.load(word, base, offset, 8); // lg
            case 0x78, 0xED64 -> moves.load(floating, base, offset, 4); // le
            case 0x68, 0xED65 -> moves.load(floating, base, offset, 8); // ld
            default -> {
                return false;
            }
        }
        return true;
    }
}
