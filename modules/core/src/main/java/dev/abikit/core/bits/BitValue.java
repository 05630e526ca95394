package dev.abikit.core.bits;

/** What is known about one bit: that it is a constant, that it equals another bit, or nothing. */
public sealed interface BitValue {
    /** A bit that always has the same value. */
    enum Constant implements BitValue {
        ZERO,
        ONE
    }

    /** A bit about which nothing is claimed. */
    enum Unknown implements BitValue {
        UNKNOWN
    }

    /**
     * A bit that, whenever its register has just been defined, equals a bit of the latest value of {@code register}.
     *
     * @param register the index of a virtual register in its function
     * @param bit the position in that register, from 0 for the least significant
     */
    record Copy(int register, int bit) implements BitValue {}
}
