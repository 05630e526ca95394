package dev.abikit.conformance;

import dev.abikit.formats.golden.GoldenTable;
import dev.abikit.formats.source.Source;
import dev.abikit.spi.Targets;
import java.util.List;

/**
 * A stored table and its input, whose extension tells the kind of table.
 *
 * @param variant the middle of a name {@code NAME.VARIANT.golden}, or else empty
 */
record Table(Source input, String extension, String variant, GoldenTable expected) {
    /** Where a table has several of these beside it, the first is its input. */
    static final List<String> INPUT_EXTENSIONS = List.of("mir", "ll", "bc", "c", "h");

    /** What the targets make of the input. */
    Answers answer(Targets targets) {
        return switch (extension) {
            case "ll", "bc" -> AssignmentTable.answer(input, targets);
            case "mir" -> BitTable.answer(input, variant, targets);
            default -> CPlacementTable.answer(this, targets);
        };
    }
}
