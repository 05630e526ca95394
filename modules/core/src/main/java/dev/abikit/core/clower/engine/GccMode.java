package dev.abikit.core.clower.engine;

import dev.abikit.core.ctype.ArrayType;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Field;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.ctype.VectorType;
import java.util.Optional;

/**
 * What GCC calls the machine mode of a type: the scalar as which it can hold a whole value in registers. Some of its
 * conventions go by that rather than by the type, so that {@code struct { float x; }} travels as a {@code float}.
 */
public final class GccMode {
    private static final int LARGEST_INTEGER = 8;

    private GccMode() {}

    /**
     * The scalar or complex type that stands for a type, on a machine with no vector registers and no unaligned
     * accesses. There is none if the value can only stay in memory, or would need an integer of more than 8 bytes.
     */
    public static Optional<CType> of(CType type, DataModel model) {
        return ifAligned(type, whateverItsAlignment(type, model));
    }

    private static Optional<CType> ifAligned(CType type, Optional<CType> mode) {
        return mode.isPresent() && type.canonical().alignment() < mode.get().alignment() ? Optional.empty() : mode;
    }

    /** A member that lacks a mode only for its alignment does not keep what holds it from having one. */
    private static Optional<CType> whateverItsAlignment(CType declared, DataModel model) {
        CType type = declared.canonical();
        if (type instanceof RecordType record) {
            return ofRecord(record, model);
        }
        if (type instanceof ArrayType array) {
            if (array.size() == array.element().size()) {
                return of(array.element(), model);
            }
            return whateverItsAlignment(array.element(), model).isPresent() ? integer(type, model) : Optional.empty();
        }
        if (type instanceof VectorType vector) {
            return vector.element().isInteger() ? integer(type, model) : Optional.empty();
        }
        return Optional.of(type);
    }

    /** A struct takes the mode of a member that fills it. Otherwise a record is an integer, if one has its size. */
    private static Optional<CType> ofRecord(RecordType record, DataModel model) {
        Optional<CType> filling = Optional.empty();
        for (Field field : record.fields()) {
            if (field.isBitField() || (field.type().size() == 0 && field.type().isComplete())) {
                continue;
            }
            Optional<CType> mode = whateverItsAlignment(field.type(), model);
            if (mode.isEmpty() || !field.type().isComplete()) {
                return Optional.empty();
            }
            if (!record.isUnion() && field.type().size() == record.size()) {
                filling = ifAligned(field.type(), mode);
            }
        }
        return filling.isPresent() ? filling : integer(record, model);
    }

    private static Optional<CType> integer(CType type, DataModel model) {
        return type.size() > LARGEST_INTEGER
                ? Optional.empty()
                : Optional.ofNullable(model.integer(type.size(), false).orElse(null));
    }
}
