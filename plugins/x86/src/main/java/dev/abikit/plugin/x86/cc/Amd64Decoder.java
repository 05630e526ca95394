package dev.abikit.plugin.x86.cc;

import dev.abikit.core.machine.Moves;
import dev.abikit.core.machine.Register;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decodes one of the instructions with which a function takes its arguments. */
final class Amd64Decoder {
    private static final List<Register> WORDS =
            X86Registers.of(true).list("RAX RCX RDX RBX RSP RBP RSI RDI R8 R9 R10 R11 R12 R13 R14 R15");
    private static final List<Register> VECTORS = X86Registers.of(true).sequence("XMM#", 0, 15);
    private static final List<Register> X87 = X86Registers.of(true).list("FP0 FP1");
    private static final Register RSP = WORDS.get(4);
    private static final Register RBP = WORDS.get(5);

    /** The prefixes that choose among the forms of a vector instruction, in the order in which VEX numbers them. */
    private static final List<Integer> PREFIXES = List.of(0, 0x66, 0xF3, 0xF2);

    private static final int REX_B = 1;
    private static final int REX_X = 2;
    private static final int REX_R = 4;
    private static final int REX_W = 8;

    private final ByteBuffer code;
    private final Moves moves;
    private int prefix;
    private int rex;
    private int vectorSize = 16;

    // The operands. Memory has no base if its address is not that of a register plus a constant.
    private int register;
    private int other;
    private boolean inMemory;
    private @Nullable Register base;
    private int offset;

    Amd64Decoder(ByteBuffer code, Moves moves) {
        this.code = code;
        this.moves = moves;
    }

    boolean decode() {
        int opcode = next();
        if (PREFIXES.indexOf(opcode) > 0) {
            prefix = opcode;
            opcode = next();
        }
        if (opcode >> 4 == 4) {
            rex = opcode;
            opcode = next();
        }
        Register named = WORDS.get((opcode & 7) | (rex & REX_B) << 3);
        if (opcode >> 3 == 0x50 >> 3) { // push
            moves.add(RSP, RSP, -8);
            moves.clobber(RSP, 0, 8);
            return prefix == 0;
        } else if (opcode >> 3 == 0x58 >> 3) { // pop
            moves.clobber(named);
            moves.add(RSP, RSP, 8);
            return prefix == 0;
        } else if (opcode == 0xC9) { // leave
            moves.add(RSP, RBP, 8);
            moves.clobber(RBP);
            return true;
        } else if (opcode == 0xC3) { // ret
            moves.leave();
            return false;
        } else if (opcode >> 3 == 0xB8 >> 3) { // mov of a constant
            skip(size());
            moves.clobber(named);
            return true;
        }
        return switch (opcode) {
            case 0x0F -> decodeEscaped(next());
            case 0xC5 -> decodeVex(next());
            case 0x88, 0x89 ->
                readOperands()
                        && (opcode == 0x89 || isLowByte(register))
                        && write(WORDS, WORDS, opcode == 0x88 ? 1 : size());
            case 0x8B, 0x63 -> readOperands() && read(WORDS, WORDS, opcode == 0x63 ? 4 : size());
            case 0x8D -> readOperands() && takeAddress();
            case 0x81, 0x83 -> readOperands() && decodeConstant(opcode == 0x83);
            case 0xDB -> readOperands() && inMemory && decodeExtendedFloat();
            default -> false;
        };
    }

    private boolean decodeVex(int fields) {
        rex = (fields & 0x80) == 0 ? REX_R : 0;
        prefix = PREFIXES.get(fields & 3);
        vectorSize = (fields & 4) == 0 ? 16 : 32;
        // A move names no third register.
        return (fields & 0x78) == 0x78 && decodeEscaped(next());
    }

    private boolean decodeEscaped(int opcode) {
        int floats = prefix == 0xF3 ? 4 : prefix == 0xF2 ? 8 : vectorSize;
        int integer = (rex & REX_W) == 0 ? 4 : 8;
        return readOperands()
                && switch (opcode) {
                    case 0x1E -> prefix == 0xF3 && register == 7; // endbr64
                    case 0x10, 0x28 -> read(VECTORS, VECTORS, floats);
                    case 0x11, 0x29 -> write(VECTORS, VECTORS, floats);
                    case 0x6E -> prefix != 0 && read(VECTORS, WORDS, integer);
                    case 0x6F -> prefix != 0 && read(VECTORS, VECTORS, vectorSize);
                    case 0x7E ->
                        prefix == 0xF3 ? read(VECTORS, VECTORS, 8) : prefix != 0 && write(VECTORS, WORDS, integer);
                    case 0x7F -> prefix != 0 && write(VECTORS, VECTORS, vectorSize);
                    case 0xD6 -> prefix == 0x66 && write(VECTORS, VECTORS, 8);
                    case 0xB6, 0xBE -> (inMemory || isLowByte(other)) && read(WORDS, WORDS, 1);
                    case 0xB7, 0xBF -> read(WORDS, WORDS, 2);
                    default -> false;
                };
    }

    /** Of these instructions, {@code add}, {@code and} and {@code sub} make room on the stack. */
    private boolean decodeConstant(boolean isByte) {
        if (inMemory || size() != 8) {
            return false;
        }
        long constant = isByte ? code.get() : code.getInt();
        switch (register & 7) {
            case 0 -> moves.add(WORDS.get(other), WORDS.get(other), constant);
            case 5 -> moves.add(WORDS.get(other), WORDS.get(other), -constant);
            case 4 -> moves.clobber(WORDS.get(other));
            default -> {
                return false;
            }
        }
        return true;
    }

    /** {@code fldt} pushes on the x87 stack and {@code fstpt} pops, of which only the top two can hold a result. */
    private boolean decodeExtendedFloat() {
        boolean loads = (register & 7) == 5;
        boolean stores = (register & 7) == 7;
        register = 0;
        if (loads) {
            moves.copy(X87.get(1), X87.get(0));
            read(X87, X87, 10);
        } else if (stores) {
            write(X87, X87, 10);
            moves.copy(X87.get(0), X87.get(1));
            moves.clobber(X87.get(1));
        }
        return loads || stores;
    }

    private boolean takeAddress() {
        if (base == null) {
            moves.clobber(WORDS.get(register));
        } else {
            moves.add(WORDS.get(register), base, offset);
        }
        return true;
    }

    private boolean read(List<Register> own, List<Register> others, int size) {
        if (!inMemory) {
            moves.copy(own.get(register), others.get(other));
        } else if (base == null) {
            moves.clobber(own.get(register));
        } else {
            moves.load(own.get(register), base, offset, size);
        }
        return true;
    }

    private boolean write(List<Register> own, List<Register> others, int size) {
        if (!inMemory) {
            moves.copy(others.get(other), own.get(register));
            return size > 1;
        } else if (base != null) {
            moves.store(own.get(register), base, offset, size);
        }
        return true;
    }

    /** Reads the ModRM byte and what follows it, and tells whether the address has no index. */
    private boolean readOperands() {
        int fields = next();
        int mode = fields >> 6;
        register = (fields >> 3 & 7) | (rex & REX_R) << 1;
        inMemory = mode != 3;
        int low = fields & 7;
        if (inMemory && low == 4) {
            int scaled = next();
            if ((scaled >> 3 & 7) != 4 || (rex & REX_X) != 0) {
                return false;
            }
            low = scaled & 7;
        }
        other = low | (rex & REX_B) << 3;
        boolean isFixed = mode == 0 && low == 5;
        base = inMemory && !isFixed ? WORDS.get(other) : null;
        offset = mode == 1 ? code.get() : mode == 2 || isFixed ? code.getInt() : 0;
        return true;
    }

    /** Without a REX prefix, the numbers from 4 name {@code ah} and its kin. */
    private boolean isLowByte(int number) {
        return number < 4 || rex != 0;
    }

    private int size() {
        return (rex & REX_W) != 0 ? 8 : prefix == 0x66 ? 2 : 4;
    }

    private void skip(int bytes) {
        code.get(new byte[bytes]);
    }

    private int next() {
        return code.get() & 0xFF;
    }
}
