package dev.abikit.cli.bits;

/** The colours of the table. They only underline what the characters already say. */
enum Ink {
    PLAIN("0"),
    HEADING("0;1"),
    FAINT("0;2"),
    ZERO("0;34"),
    ONE("0;1;32"),
    COPY("0;35"),
    FINDING("0;33");

    private final String escape;

    Ink(String attributes) {
        escape = "\u001b[" + attributes + "m";
    }

    /** Text that is written in one ink after another. Without colour, the inks leave no trace. */
    static final class Page {
        private final StringBuilder text = new StringBuilder();
        private final boolean coloured;
        private Ink current = PLAIN;

        Page(boolean coloured) {
            this.coloured = coloured;
        }

        /** The text so far, to be continued in this ink. */
        StringBuilder in(Ink ink) {
            if (coloured && ink != current) {
                text.append(ink.escape);
                current = ink;
            }
            return text;
        }

        void endLine() {
            in(PLAIN).append('\n');
        }

        @Override
        public String toString() {
            return text.toString();
        }
    }
}
