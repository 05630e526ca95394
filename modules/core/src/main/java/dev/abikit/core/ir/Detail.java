package dev.abikit.core.ir;

/** How much of a module a reader keeps. */
public enum Detail {
    /** Signatures only. Function bodies are skipped. */
    DECLARATIONS,
    /** Signatures, and the call sites in each body. */
    CALLS
}
