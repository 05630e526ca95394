package dev.abikit.conformance;

import dev.abikit.formats.source.Source;
import dev.abikit.spi.Targets;
import java.util.List;

/** The kinds of table, which the extension of the input tells apart. */
final class Tables {
    /** Where a table has several of these beside it, the first is its input. */
    static final List<String> INPUT_EXTENSIONS = List.of("mir", "ll", "bc", "c", "h");

    /** How one kind of input is answered. */
    @FunctionalInterface
    interface Kind {
        /** {@code variant} is the middle of a table named {@code NAME.VARIANT.golden}, or else empty. */
        Answers answer(Source input, String variant, Targets targets);
    }

    private Tables() {}

    static Kind kindOf(String extension) {
        return switch (extension) {
            case "ll", "bc" -> (input, variant, targets) -> AssignmentTable.answer(input, targets);
            case "mir" -> BitTable::answer;
            case "c", "h" -> CPlacementTable::answer;
            default -> throw new IllegalArgumentException(extension);
        };
    }
}
