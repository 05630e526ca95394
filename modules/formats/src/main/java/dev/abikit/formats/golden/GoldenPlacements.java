package dev.abikit.formats.golden;

import dev.abikit.core.clower.CAnswer;
import dev.abikit.core.clower.CPlacement;
import dev.abikit.core.clower.Piece;
import dev.abikit.core.clower.ValuePlacement;
import dev.abikit.core.ctype.Contents;

/** Prints the placement of C functions as a golden table. */
public final class GoldenPlacements {
    private GoldenPlacements() {}

    /** The block of a function. Every line ends in a line feed. */
    public static String print(CAnswer answer) {
        StringBuilder out = new StringBuilder("function ").append(answer.name()).append('\n');
        if (answer instanceof CAnswer.Unsupported refusal) {
            Refusals.append(refusal.reason(), out);
        } else if (answer instanceof CPlacement placement) {
            for (int index = 0; index < placement.arguments().size(); index++) {
                append("arg " + index, placement.arguments().get(index), out);
            }
            if (placement.result().isPresent()) {
                append("ret", placement.result().get(), out);
            }
        }
        return out.toString();
    }

    private static void append(String label, ValuePlacement value, StringBuilder out) {
        // A value with no data has no line, even where its address is passed.
        if (value.isIndirect() && !Contents.leaves(value.type()).isEmpty()) {
            out.append("  ").append(label).append(" memory\n");
        } else if (!value.isIndirect()) {
            for (Piece run : value.runs()) {
                out.append("  ").append(label).append(' ').append(run).append('\n');
            }
        }
    }
}
