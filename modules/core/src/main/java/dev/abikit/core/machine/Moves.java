package dev.abikit.core.machine;

import java.util.OptionalLong;

/**
 * Receives what machine instructions do to registers and memory, as far as that moves values about. A target's decoder must
 * report every register that an instruction changes, and every store that may reach the stack.
 */
public interface Moves {
    /** A register gets the sum of another and a constant. */
    void add(Register to, Register from, long constant);

    /** A register gets the value of another, perhaps cut or extended. */
    default void copy(Register to, Register from) {
        add(to, from, 0);
    }

    /** A register gets a constant. A decoder need report that only if the constant may serve as an index. */
    void set(Register to, long constant);

    /** The constant that a register is known to hold by now. */
    OptionalLong constantIn(Register register);

    /** A register gets bytes from memory. */
    void load(Register to, Register base, long offset, int size);

    /** Memory gets bytes from a register. */
    void store(Register from, Register base, long offset, int size);

    /** A register gets any other value. */
    void clobber(Register register);

    /** Memory gets any other value. A push counts as this, since a compiler may push a register only to make room. */
    void clobber(Register base, long offset, int size);

    /** The function returns. */
    void leave();
}
