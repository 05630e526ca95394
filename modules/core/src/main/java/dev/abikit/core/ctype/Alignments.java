package dev.abikit.core.ctype;

/** The alignments that a C type may have. */
final class Alignments {
    /** The largest alignment that GCC accepts for an ELF target. */
    static final int MAX = 1 << 28;

    private Alignments() {}

    static int check(int alignment) {
        if (Integer.bitCount(alignment) != 1 || alignment < 0 || alignment > MAX) {
            throw new IllegalArgumentException("an alignment must be a power of two, up to " + MAX);
        }
        return alignment;
    }
}
