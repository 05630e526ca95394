package dev.abikit.dwarf.call;

import dev.abikit.core.clower.Call;
import dev.abikit.core.clower.Piece;
import dev.abikit.core.clower.Place;
import dev.abikit.core.clower.ValuePlacement;
import dev.abikit.core.ctype.ByteRange;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.dwarf.call.Trace.Received;
import java.util.List;

/**
 * A byte of a parameter, and where the function's code got it from.
 *
 * @param mayBeAssigned whether it was stored where the caller may have put the parameter already
 */
record Sighting(long index, Received source, boolean mayBeAssigned) {
    Sighting(long index, Received source) {
        this(index, source, false);
    }

    /** @param mayBeSwapped whether the compiler may have described the halves of a scalar in the wrong order */
    Evidence weigh(ValuePlacement value, Call call, boolean mayBeSwapped) {
        boolean isRecord = value.type().canonical() instanceof RecordType;
        if (mayBeAssigned && value.pieces().stream().anyMatch(piece -> piece.place() instanceof Place.OnStack)) {
            return Evidence.SILENT;
        } else if (source.isBehind() != value.isIndirect()) {
            return source.isBehind() && isRecord ? Evidence.CONTRADICTS : Evidence.SILENT;
        } else if (index < 0 || index >= value.type().size()) {
            return Evidence.SILENT;
        }
        List<Piece> expected = value.isIndirect() || (mayBeSwapped && !isRecord)
                ? value.pieces()
                : value.locate(new ByteRange(index, index));
        for (Piece piece : expected) {
            if (covers(piece, source.place(), call.wordSize())) {
                return Evidence.CONFIRMS;
            }
        }
        boolean isSaved = source.place() instanceof Place.InRegister in
                && in.register().bitsWithin(call.frame().calleeSaved()) > 0;
        return expected.isEmpty() || isSaved ? Evidence.SILENT : Evidence.CONTRADICTS;
    }

    /** Whether a piece lies in a register, or in the word of the stack that has a place. */
    static boolean covers(Piece piece, Place place, int wordSize) {
        if (piece.place() instanceof Place.OnStack own && place instanceof Place.OnStack other) {
            long word = other.offset() / wordSize;
            return word >= own.offset() / wordSize
                    && word
                            <= (own.offset()
                                            + piece.bytes().last()
                                            - piece.bytes().first())
                                    / wordSize;
        }
        return piece.place() instanceof Place.InRegister own
                && place instanceof Place.InRegister other
                && own.register().overlaps(other.register());
    }

    @Override
    public String toString() {
        return (source.isBehind() ? "behind " : source.place() instanceof Place.OnStack ? "at " : "in ")
                + (source.place() instanceof Place.InRegister in ? in.register().abiName() : source.place());
    }
}
