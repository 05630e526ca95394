package dev.abikit.core.ctype;

import java.util.List;
import java.util.Optional;

/** C's rules for choosing among the scalar types of a data model. */
final class Scalars {
    private static final List<ScalarKind> BY_PREFERENCE = List.of(
            ScalarKind.INT,
            ScalarKind.SIGNED_CHAR,
            ScalarKind.SHORT,
            ScalarKind.LONG,
            ScalarKind.LONG_LONG,
            ScalarKind.INT128);

    private Scalars() {}

    static Optional<ScalarType> integer(long size, boolean signed, DataModel model) {
        for (ScalarKind kind : BY_PREFERENCE) {
            if (model.has(kind) && model.scalar(kind).size() == size) {
                return Optional.of(model.scalar(signed ? kind : kind.unsigned()));
            }
        }
        return Optional.empty();
    }

    /** A {@code _BitInt} takes a power of two of bytes up to the maximum alignment, and beyond that a multiple of it. */
    static CType bitInt(int width, boolean signed, int maxAlignment) {
        int alignment = 1;
        while (alignment * Byte.SIZE < width && alignment < maxAlignment) {
            alignment *= 2;
        }
        long size = (long) ((width - 1) / (alignment * Byte.SIZE) + 1) * alignment;
        ScalarKind kind = signed ? ScalarKind.BIT_INT : ScalarKind.UNSIGNED_BIT_INT;
        return AliasType.bitInt(width, new ScalarType(kind, size, alignment, signed));
    }

    static CType promote(CType type, DataModel model) {
        CType plain = type.canonical() instanceof EnumType named ? named.underlying() : type.canonical();
        if (!(plain instanceof ScalarType scalar)) {
            return type;
        }
        if (scalar.kind() == ScalarKind.FLOAT || scalar.kind() == ScalarKind.FP16) {
            return model.scalar(ScalarKind.DOUBLE);
        }
        if (scalar.kind().compareTo(ScalarKind.INT) >= 0) {
            return type;
        }
        ScalarType integer = model.scalar(ScalarKind.INT);
        return scalar.signed() || scalar.size() < integer.size() ? integer : model.scalar(ScalarKind.UNSIGNED_INT);
    }
}
