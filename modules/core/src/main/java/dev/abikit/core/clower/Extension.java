package dev.abikit.core.clower;

/** What fills the rest of the register or stack slot of a value that is narrower than a word. */
public enum Extension {
    /** Nothing that the other side may rely on. */
    NONE,
    /** Copies of the value's top bit. */
    SIGN,
    /** Zeros. */
    ZERO
}
