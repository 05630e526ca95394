package dev.abikit.core.cc;

/** The outcome for one function or call. */
public sealed interface Answer permits Assignment, Answer.Unsupported {
    /** The target cannot place the signature. */
    record Unsupported(String reason) implements Answer {}
}
