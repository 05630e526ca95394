package dev.abikit.core.legal;

/** What to try first for a vector that no register holds. Where that fails, the later ones are tried. */
public enum VectorAction {
    /** Use a register type with as many elements, but wider ones. */
    PROMOTE,
    /** Use a register type with the same elements, but more of them. */
    WIDEN,
    /** Halve the vector until registers hold the pieces, down to single elements. */
    SPLIT
}
