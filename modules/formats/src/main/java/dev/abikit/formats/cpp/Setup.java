package dev.abikit.formats.cpp;

/** All that preprocessing depends on besides the source. */
public record Setup(Machine machine, Standard standard, Folders folders, Prelude prelude) {
    /**
     * The directives that options stand for.
     *
     * @param definitions lines of {@code #define} and {@code #undef}
     * @param includes lines of {@code #include}
     */
    public record Prelude(String definitions, String includes) {
        boolean isEmpty() {
            return definitions.isEmpty() && includes.isEmpty();
        }
    }
}
