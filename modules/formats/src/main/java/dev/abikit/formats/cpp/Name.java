package dev.abikit.formats.cpp;

import org.jspecify.annotations.Nullable;

/** An identifier. One run has one of these for each spelling, so finding its macro takes no lookup. */
final class Name {
    final String text;
    final byte[] spelling;
    final int hash;

    @Nullable
    Macro macro;

    /** Why {@link #macro}, or its absence, may not be so. */
    @Nullable
    String doubt;

    /** How many includes had failed when it was last undefined, or -1. It is surely undefined until another does. */
    int undefinedAt = -1;

    /** The next in its bucket of {@link Names}. */
    @Nullable
    Name next;

    Name(String text, byte[] spelling, int hash) {
        this.text = text;
        this.spelling = spelling;
        this.hash = hash;
    }
}
