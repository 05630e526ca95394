package dev.abikit.formats.c;

import dev.abikit.core.clower.CAnswer;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.ctype.Prototype;

/** A function that a C source declares or defines. */
public sealed interface CFunction {
    String name();

    /** Where its values travel, or why that is not known. The source must have been read with the placer's model. */
    CAnswer answer(CPlacer placer);

    /** A function of which everything that decides placement is known. */
    record Declared(Prototype prototype) implements CFunction {
        @Override
        public String name() {
            return prototype.name();
        }

        @Override
        public CAnswer answer(CPlacer placer) {
            return placer.answer(prototype);
        }
    }

    /**
     * A function whose placement depends on something that the source does not settle.
     *
     * @param reason names that thing, and reads well after the word "unsupported"
     */
    record Unsupported(String name, String reason) implements CFunction {
        @Override
        public CAnswer answer(CPlacer placer) {
            return new CAnswer.Unsupported(name, reason);
        }
    }
}
