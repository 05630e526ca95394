package dev.abikit.formats.cpp;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/** An identifier. One run has one of these for each spelling, so finding its macro takes no lookup. */
final class Name {
    /** Where it was first seen. */
    final byte[] bytes;

    final int start;
    final int length;
    /** How many names came before it. */
    final int number;

    @Nullable
    Macro macro;
    /** Why {@link #macro}, or its absence, may not be so. */
    @Nullable
    String doubt;
    /** How many includes had failed when it was last undefined, or -1. It is surely undefined until another does. */
    int undefinedAt = -1;
    /** Whether one of the source's own files has defined it. */
    boolean isListedAsOwn;

    private @Nullable String text;

    Name(byte[] bytes, int start, int length, int number) {
        this.bytes = bytes;
        this.start = start;
        this.length = length;
        this.number = number;
    }

    /** Half of a header's names are macros that nothing uses, so this is made on request.  */
    String text() {
        if (text == null) {
            text = new String(bytes, start, length, UTF_8);
        }
        return text;
    }
}
