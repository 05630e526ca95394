package dev.abikit.core.clower;

import dev.abikit.core.clower.engine.FloatPair;
import dev.abikit.core.clower.engine.GccMode;
import dev.abikit.core.ctype.ArrayType;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Field;
import dev.abikit.core.ctype.Quirk;
import dev.abikit.core.ctype.RecordType;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** How GCC and Clang read the terms that several ABI documents use of composite types, and leave open at the edges. */
public final class Composites {
    /** A record with no data takes no place and spoils no homogeneous aggregate, even if it has a size. */
    private static final Quirk IGNORES_RECORDS_WITHOUT_DATA = Quirk.of(CCompiler.CLANG);

    /** A bit-field's type counts for the natural alignment even under {@code #pragma pack}. */
    private static final Quirk ALIGNS_BY_BIT_FIELD_TYPES = Quirk.of(CCompiler.GCC);

    /** An atomic member spoils a homogeneous aggregate. */
    private static final Quirk ATOMIC_IS_NOT_HOMOGENEOUS = Quirk.of(CCompiler.CLANG);

    /** A union's zero-width bit-field spoils a homogeneous aggregate, though a struct's does not. */
    private static final Quirk ZERO_WIDTH_SPOILS_UNION = Quirk.of(CCompiler.GCC);

    /** Any zero-width bit-field spoils a homogeneous aggregate. Clang 15 followed a correction of AAPCS and AAPCS64. */
    private static final Quirk ZERO_WIDTH_SPOILS_STRUCT =
            Quirk.of(CCompiler.CLANG).through(14);

    private Composites() {}

    /** Whether a value takes no place. For GCC it must have no size, and for Clang just no data. */
    public static boolean isIgnored(CType type, DataModel model) {
        return type.size() == 0 || (IGNORES_RECORDS_WITHOUT_DATA.holds(model) && CValues.isEmpty(type));
    }

    /**
     * The {@linkplain DataModel#naturalAlignment natural alignment}, which for GCC is at least that of a bit-field's type.
     *
     * @param countsPacked the releases for which that holds even of a bit-field with the {@code packed} attribute
     */
    public static int naturalAlignment(CType type, DataModel model, Quirk countsPacked) {
        int alignment = model.naturalAlignment(type);
        if (ALIGNS_BY_BIT_FIELD_TYPES.holds(model) && type.canonical() instanceof RecordType record) {
            for (int index = 0; index < record.fields().size(); index++) {
                Field field = record.fields().get(index);
                if (field.isBitField() && (!record.isPacked(index) || countsPacked.holds(model))) {
                    alignment = Math.max(alignment, field.type().alignment());
                }
            }
        }
        return alignment;
    }

    /**
     * A homogeneous aggregate of at most so many members. Both compilers pass over a struct's zero-width bit-fields. Only
     * Clang passes over a union's, and over any empty record, and only GCC takes an atomic member for a plain one.
     */
    public static Optional<Homogeneous> homogeneous(CType type, DataModel model, Predicate<CType> isBase, int most) {
        Optional<Homogeneous> found = Homogeneous.of(
                type,
                isBase,
                field -> (isZeroWidth(field) && !ZERO_WIDTH_SPOILS_STRUCT.holds(model))
                        || (IGNORES_RECORDS_WITHOUT_DATA.holds(model) && holdsEmptyRecords(field.type())));
        if (found.isEmpty() || found.get().count() > most) {
            return Optional.empty();
        }
        boolean spoilt = (ATOMIC_IS_NOT_HOMOGENEOUS.holds(model) && type.holdsAtomic())
                || (ZERO_WIDTH_SPOILS_UNION.holds(model) && hasZeroWidthInUnion(type));
        return spoilt ? Optional.empty() : found;
    }

    /**
     * The rule "one float, two floats, or a float and an integer", however the members are nested in structs and arrays. It
     * yields a carrier for each member, or none if the value is of another kind or has a union or a pointer in it.
     *
     * <pre>{@code
     * List<Carrier> members = Composites.floatPair(type, model, 8);
     * int floatCount = Carrier.floatsIn(members);
     * if (!members.isEmpty() && members.size() - floatCount <= words.left() && floats.take(floatCount)) {
     *     words.take(members.size() - floatCount);
     *     return Passing.direct("each member takes a register of its kind", members).mayLoseBytes();
     * }
     * }</pre>
     *
     * Clang takes a struct of one complex integer for such a pair too, and loses bytes of some packed pairs.
     *
     * @param floatSize the size of the widest float that a register may carry, or 0 if none may
     */
    public static List<Carrier> floatPair(CType type, DataModel model, int floatSize) {
        return FloatPair.of(type, model, floatSize, false);
    }

    /**
     * A {@linkplain #floatPair(CType, DataModel, int) pair}, on a target where some compilers give up at a zero-width bit-field.
     *
     * @param stopsAfterZeroWidth the compilers for which there is no pair if the second scalar, or any member after it, follows such
     *     a bit-field in its struct
     */
    public static List<Carrier> floatPair(CType type, DataModel model, int floatSize, Quirk stopsAfterZeroWidth) {
        return FloatPair.of(type, model, floatSize, stopsAfterZeroWidth.holds(model));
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

    /**
     * What GCC calls a type's machine mode: the scalar or complex type as which it holds a whole value in registers, on a machine with
     * no vector registers and no unaligned accesses. There is none if the value stays in memory, or needs an integer wider than 8 bytes.
     */
    public static Optional<CType> gccMode(CType type, DataModel model) {
        return GccMode.of(type, model);
    }
}
