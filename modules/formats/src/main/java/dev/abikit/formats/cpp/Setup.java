package dev.abikit.formats.cpp;

import java.util.List;

/**
 * All that preprocessing depends on besides the source.
 *
 * @param options those that change the code and may change predefined macros with it, such as {@code -O2} and {@code -fPIC}
 */
public record Setup(
        Machine machine, Standard standard, Folders folders, Prelude prelude, List<String> options, TextCache texts) {
    /** A setup with no option that changes the code. */
    public Setup(Machine machine, Standard standard, Folders folders, Prelude prelude) {
        this(machine, standard, folders, prelude, List.of(), new TextCache());
    }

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
