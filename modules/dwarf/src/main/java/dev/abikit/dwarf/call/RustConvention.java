package dev.abikit.dwarf.call;

import dev.abikit.core.clower.Piece;
import dev.abikit.core.clower.Place;
import dev.abikit.core.clower.ValuePlacement;
import dev.abikit.core.ctype.ArrayType;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.Field;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.ctype.ScalarType;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.machine.Register;
import dev.abikit.dwarf.type.RustTypes;
import java.util.ArrayList;
import java.util.List;

/**
 * Tells {@code extern "C"} from Rust's own convention, which DWARF does not record. Rust passes scalars as C does, a struct of
 * one or two scalars as those, and a struct of more than two words by address. What it does with any other changes between releases.
 */
final class RustConvention {
    private RustConvention() {}

    /** Refuses a function unless the file shows C's convention, or both conventions place it alike. */
    static void requireForeign(Candidate function, EntryLocations locations) {
        List<ValuePlacement> values = new ArrayList<>(function.call().arguments());
        int word = function.call().wordSize();
        boolean isShown = !function.type().conventions().isEmpty();
        for (int index = 0; index < values.size(); index++) {
            ValuePlacement value = values.get(index);
            requireForeign(value.type());
            if (locations.isBehindPointer(index) && !value.isIndirect()) {
                throw new UnsupportedException("the debug information has parameter " + (index + 1)
                        + " behind a pointer, as Rust's own calling convention passes it");
            }
            isShown |= value.type().size() > 2L * word
                    && !value.isIndirect()
                    && function.evidence().get(index) == Evidence.CONFIRMS;
        }
        function.call().result().ifPresent(values::add);
        for (ValuePlacement value : values) {
            requireForeign(value.type());
            if (!isShown && !travelsAlike(value, word)) {
                throw new UnsupportedException(
                        "the debug information does not say whether it is extern \"C\", and Rust's own"
                                + " calling convention may pass '" + value.type()
                                + "' otherwise; the header settles it");
            }
        }
    }

    private static void requireForeign(CType type) {
        if (type.canonical() instanceof RecordType record) {
            if (RustTypes.hasRustLayout(record)) {
                throw new UnsupportedException(
                        "'" + type + "' is not repr(C), so the function may have Rust's own convention");
            }
            record.fields().forEach(field -> requireForeign(field.type()));
        }
    }

    private static boolean travelsAlike(ValuePlacement value, int word) {
        if (value.isIndirect()) {
            return value.type().size() > 2L * word && value.type().leaves().size() > 2;
        }
        if (!(value.type().canonical() instanceof RecordType record)) {
            // Rust keeps its floats off x87's stack.
            return value.pieces().stream().noneMatch(piece -> kindOf(piece) == Register.Kind.FLOAT_STACK);
        }
        List<Field> fields = record.fields();
        List<Piece> runs = value.runs();
        boolean isAlike = !record.isUnion() && fields.size() <= 2 && runs.size() == fields.size();
        for (int index = 0; isAlike && index < fields.size(); index++) {
            CType member = fields.get(index).type().canonical();
            Register.Kind kind = kindOf(runs.get(index));
            boolean isFloat = member instanceof ScalarType scalar && scalar.isFloating();
            isAlike = member.size() <= word
                    && !(member instanceof RecordType || member instanceof ArrayType)
                    && (isFloat
                            ? kind == Register.Kind.FLOAT || kind == Register.Kind.VECTOR
                            : kind == Register.Kind.GENERAL)
                    && runs.get(index).bytes().first() == fields.get(index).offset()
                    && runs.get(index).place() instanceof Place.InRegister in
                    && in.bit() == 0;
        }
        return isAlike;
    }

    private static Register.Kind kindOf(Piece piece) {
        return piece.place() instanceof Place.InRegister in ? in.register().kind() : Register.Kind.UNSPECIFIED;
    }
}
