package dev.abikit.core.clower;

import dev.abikit.core.ctype.ArrayType;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.Contents;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Field;
import dev.abikit.core.ctype.RecordType;
import java.util.Optional;
import java.util.function.Predicate;

/** How GCC and Clang read the terms that several ABI documents use of composite types, and leave open at the edges. */
public final class Composites {
    private Composites() {}

    /** Whether a value takes no place. For GCC it must have no size, and for Clang just no data. */
    public static boolean isIgnored(CType type, DataModel model) {
        return type.size() == 0 || (model.compiler() == CCompiler.CLANG && CValues.isEmpty(type));
    }

    /** The {@linkplain DataModel#naturalAlignment natural alignment}. GCC 12 counts a bit-field's type even if packed. */
    public static int naturalAlignment(CType type, DataModel model) {
        int alignment = model.naturalAlignment(type);
        if (model.compiler() == CCompiler.GCC && type.canonical() instanceof RecordType record) {
            for (Field field : record.fields()) {
                alignment =
                        Math.max(alignment, field.isBitField() ? field.type().alignment() : 1);
            }
        }
        return alignment;
    }

    /**
     * A homogeneous aggregate of at most so many members. Both compilers pass over a struct's zero-width bit-fields. Only
     * Clang passes over a union's, and over any empty record, and only GCC takes an atomic member for a plain one.
     */
    public static Optional<Homogeneous> homogeneous(CType type, DataModel model, Predicate<CType> isBase, int most) {
        boolean isClang = model.compiler() == CCompiler.CLANG;
        Optional<Homogeneous> found = Homogeneous.of(
                type, isBase, field -> isZeroWidth(field) || (isClang && holdsEmptyRecords(field.type())));
        if (found.isEmpty() || found.get().count() > most) {
            return Optional.empty();
        }
        return (isClang ? Contents.holdsAtomic(type) : hasZeroWidthInUnion(type)) ? Optional.empty() : found;
    }

    /** The innermost member that fills a value, through structs and arrays of one element; else its canonical type. */
    public static CType filling(CType type) {
        CType plain = type.canonical();
        if (plain instanceof RecordType record && !record.isUnion() && !record.hasFlexibleArray()) {
            for (Field field : record.fields()) {
                if (!field.isBitField() && field.type().size() == record.size()) {
                    return filling(field.type());
                }
            }
        }
        return plain instanceof ArrayType array && array.length().orElse(0) == 1 ? filling(array.element()) : plain;
    }

    private static boolean isZeroWidth(Field field) {
        return field.isBitField() && field.bitSize() == 0;
    }

    private static boolean holdsEmptyRecords(CType type) {
        return type.canonical() instanceof ArrayType array
                ? array.length().orElse(0) > 0 && holdsEmptyRecords(array.element())
                : CValues.isEmpty(type);
    }

    private static boolean hasZeroWidthInUnion(CType type) {
        if (type.canonical() instanceof RecordType record) {
            for (Field field : record.fields()) {
                if ((record.isUnion() && isZeroWidth(field)) || hasZeroWidthInUnion(field.type())) {
                    return true;
                }
            }
        }
        return type.canonical() instanceof ArrayType array && hasZeroWidthInUnion(array.element());
    }
}
