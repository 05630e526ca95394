package dev.abikit.plugin.riscv.cc;

import dev.abikit.core.machine.Moves;
import dev.abikit.core.machine.Register;
import dev.abikit.core.machine.RegisterFile;
import java.nio.ByteBuffer;
import java.util.List;

/** Decodes the instructions with which a function takes its arguments, compressed or not. */
final class RiscvDecoder {
    private static final int RET = 0x0000_8067;
    private static final int COMPRESSED_RET = 0x8082;
    private static final int SP = 2;

    private final List<Register> words;
    private final List<Register> floats;
    private final boolean is64Bit;
    private final Moves moves;

    RiscvDecoder(RegisterFile registers, boolean is64Bit, Moves moves) {
        this.words = registers.sequence("X#", 0, 31);
        this.floats = registers.sequence("F#_D", 0, 31);
        this.is64Bit = is64Bit;
        this.moves = moves;
    }

    boolean decode(ByteBuffer code) {
        int half = code.getShort() & 0xFFFF;
        int word = (half & 3) == 3 ? half | code.getShort() << 16 : half;
        if (word == RET || word == COMPRESSED_RET) {
            moves.leave();
            return false;
        }
        return (half & 3) == 3 ? decodeFull(word) : decodeCompressed(half);
    }

    private boolean decodeFull(int word) {
        int rd = word >> 7 & 31;
        int rs1 = word >> 15 & 31;
        int rs2 = word >> 20 & 31;
        int function = word >> 12 & 7;
        int opcode = word & 0x7F;
        switch (opcode) {
            case 0x03, 0x07, 0x23, 0x27 -> { // loads and stores; other widths of the floating ones are for vectors
                boolean isFloat = (opcode & 4) != 0;
                boolean stores = opcode >= 0x20;
                int offset = stores ? (word >> 25 << 5) | rd : word >> 20;
                return (!isFloat || function == 2 || function == 3)
                        && access(stores, isFloat, stores ? rs2 : rd, rs1, offset, 1 << (function & 3));
            }
            case 0x13, 0x1B -> {
                if (function == 0) { // addi, addiw
                    moves.add(words.get(rd), words.get(rs1), word >> 20);
                } else {
                    moves.clobber(words.get(rd));
                }
            }
            case 0x17, 0x37, 0x33, 0x3B -> moves.clobber(words.get(rd)); // auipc, lui, arithmetic
            case 0x53 -> {
                int operation = word >>> 27;
                if (function != 0 || rs2 != (operation == 0x04 ? rs1 : 0)) {
                    return false;
                }
                switch (operation) { // fmv
                    case 0x04 -> moves.copy(floats.get(rd), floats.get(rs1));
                    case 0x1C -> moves.copy(words.get(rd), floats.get(rs1));
                    case 0x1E -> moves.copy(floats.get(rd), words.get(rs1));
                    default -> {
                        return false;
                    }
                }
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean decodeCompressed(int half) {
        int function = half >> 13;
        int quadrant = half & 3;
        int rd = half >> 7 & 31;
        int rs2 = half >> 2 & 31;
        if (quadrant != 1 && (function & 3) != 0) {
            return decodeCompressedAccess(half, function, quadrant == 2);
        }
        int constant = (half << 19 >> 31 << 5) | rs2;
        switch (quadrant << 4 | function) {
            case 0x00 -> // c.addi4spn
                moves.add(
                        words.get(8 + (rs2 & 7)),
                        words.get(SP),
                        (half >> 7 & 0x30) | (half >> 1 & 0x3C0) | (half >> 4 & 4) | (half >> 2 & 8));
            case 0x10, 0x11 -> { // c.addi, and c.addiw where it is not c.jal
                moves.add(words.get(rd), words.get(rd), constant);
                return function == 0 || is64Bit;
            }
            case 0x12, 0x13, 0x20 -> { // c.li, c.lui, c.slli
                if (function == 3 && rd == SP) { // c.addi16sp
                    int step = (half << 19 >> 31 << 9)
                            | (half >> 2 & 0x10)
                            | (half << 1 & 0x40)
                            | (half << 4 & 0x180)
                            | (half << 3 & 0x20);
                    moves.add(words.get(SP), words.get(SP), step);
                } else {
                    moves.clobber(words.get(rd));
                }
            }
            case 0x14 -> moves.clobber(words.get(8 + (rd & 7))); // arithmetic
            case 0x24 -> {
                if (rs2 == 0) {
                    return false;
                } else if ((half & 0x1000) == 0) { // c.mv
                    moves.copy(words.get(rd), words.get(rs2));
                } else {
                    moves.clobber(words.get(rd));
                }
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    /** The function 1 is for doubles, 2 for words, and 3 for RV64's double words or RV32's floats. A store adds 4. */
    private boolean decodeCompressedAccess(int half, int function, boolean fromStackPointer) {
        boolean stores = function >= 4;
        boolean isFloat = (function & 3) == 1 || ((function & 3) == 3 && !is64Bit);
        int size = (function & 3) == 1 || ((function & 3) == 3 && is64Bit) ? 8 : 4;
        if (!fromStackPointer) {
            int offset = (half >> 7 & 0x38) | (size == 8 ? half << 1 & 0xC0 : (half >> 4 & 4) | (half << 1 & 0x40));
            return access(stores, isFloat, 8 + (half >> 2 & 7), 8 + (half >> 7 & 7), offset, size);
        }
        // The bits that the size makes zero hold the offset's highest.
        int field = stores ? half >> 7 & 0x3F : (half >> 7 & 0x20) | (half >> 2 & 0x1F);
        int offset = (field & -size) | (field & (size - 1)) << 6;
        // Zcmp reuses the store of a double for pushes, on machines that have none.
        return function != 5 && access(stores, isFloat, stores ? half >> 2 & 31 : half >> 7 & 31, SP, offset, size);
    }

    private boolean access(boolean stores, boolean isFloat, int number, int base, int offset, int size) {
        Register register = (isFloat ? floats : words).get(number);
        if (stores) {
            moves.store(register, words.get(base), offset, size);
        } else {
            moves.load(register, words.get(base), offset, size);
        }
        return true;
    }
}
