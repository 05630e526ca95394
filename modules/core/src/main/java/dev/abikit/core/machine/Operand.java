package dev.abikit.core.machine;

import java.util.Optional;

/** Something that an instruction reads or writes. Each kind prints as in MIR. */
public sealed interface Operand
        permits VirtualRegister,
                MachineBlock,
                StackObject,
                SubRegister,
                Operand.Part,
                Operand.Physical,
                Operand.Immediate,
                Operand.Symbol,
                Operand.Other {

    /**
     * Some of the bits of a virtual register.
     *
     * @param register the whole register
     * @param subRegister the bits meant, which must be a sub-register of its class
     */
    record Part(VirtualRegister register, SubRegister subRegister) implements Operand {
        /** Checks that the register has such a part. */
        public Part {
            if (!register.registerClass().has(subRegister)) {
                throw new IllegalArgumentException(register + " is of class " + register.registerClass()
                        + ", which has no sub-register " + subRegister.name());
            }
        }

        @Override
        public String toString() {
            return register + "." + subRegister.name();
        }
    }

    /**
     * A physical register.
     *
     * @param name its name in MIR, without the dollar sign
     * @param register the target's description of it, which status and control registers may lack
     */
    record Physical(String name, Optional<Register> register) implements Operand {
        @Override
        public String toString() {
            return "$" + name;
        }
    }

    /**
     * An integer written in the instruction.
     *
     * @param value the integer, which may be too wide for the field that is to hold it
     */
    record Immediate(long value) implements Operand {
        @Override
        public String toString() {
            return Long.toString(value);
        }
    }

    /**
     * The address of a global or of a constant-pool entry, plus an offset.
     *
     * @param name the symbol as MIR spells it, such as {@code @table}
     * @param offset the number of bytes added to its address
     * @param alignment a power of two that divides the symbol's address: 1 if nothing is known
     */
    record Symbol(String name, long offset, long alignment) implements Operand {
        /** Checks that the alignment is a power of two. */
        public Symbol {
            if (alignment < 1 || Long.bitCount(alignment) != 1) {
                throw new IllegalArgumentException("alignment " + alignment + " is not a power of two");
            }
        }

        @Override
        public String toString() {
            return offset == 0 ? name : name + (offset < 0 ? " - " : " + ") + Long.toUnsignedString(Math.abs(offset));
        }
    }

    /**
     * An operand about whose bits nothing can be said: an {@code undef} register, a register mask, a relocated symbol
     * or metadata.
     *
     * @param text the operand as MIR spells it
     */
    record Other(String text) implements Operand {
        @Override
        public String toString() {
            return text;
        }
    }
}
