package dev.abikit.core.clower;

/** The outcome for one C function. */
public sealed interface CAnswer permits CPlacement, CAnswer.Unsupported {
    /** The function's name. */
    String name();

    /** The function cannot be placed. The reason reads well after the word "unsupported". */
    record Unsupported(String name, String reason) implements CAnswer {}
}
