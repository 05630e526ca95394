package dev.abikit.formats.c;

import dev.abikit.core.ctype.Prototype;

/** A function that a C source declares or defines. */
public sealed interface CFunction {
    String name();

    /** A function of which everything that decides placement is known. */
    record Declared(Prototype prototype) implements CFunction {
        @Override
        public String name() {
            return prototype.name();
        }
    }

    /**
     * A function whose placement depends on something that the source does not settle.
     *
     * @param reason names that thing, and reads well after the word "unsupported"
     */
    record Unsupported(String name, String reason) implements CFunction {}
}
