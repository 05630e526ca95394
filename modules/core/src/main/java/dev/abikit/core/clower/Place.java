package dev.abikit.core.clower;

import dev.abikit.core.machine.Register;

/** Where some bits of a C value lie. {@code toString()} spells it as a golden table does. */
public sealed interface Place {
    /** In a register, from this bit upwards. */
    record InRegister(Register register, int bit) implements Place {
        @Override
        public String toString() {
            return register.abiName() + ":" + bit;
        }
    }

    /** In the argument area, from this many bytes above the stack pointer at the call. */
    record OnStack(long offset) implements Place {
        @Override
        public String toString() {
            return "stack+" + offset;
        }
    }
}
