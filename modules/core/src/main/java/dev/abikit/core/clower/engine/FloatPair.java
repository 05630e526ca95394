package dev.abikit.core.clower.engine;

import dev.abikit.core.clower.CValues;
import dev.abikit.core.clower.Carrier;
import dev.abikit.core.ctype.AliasType;
import dev.abikit.core.ctype.ArrayType;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.ComplexType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Field;
import dev.abikit.core.ctype.Quirk;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.type.DataLayout;
import dev.abikit.core.type.FloatType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Finds the members by which the conventions of RISC-V and LoongArch pass a value: one float, two floats, or a float
 * and an integer, however they are nested in structs and arrays. Unions and pointers are never flattened. The
 * compilers differ in what they overlook on the way.
 */
public final class FloatPair {
    /** A struct that cannot be flattened still takes floating-point registers if one such value fills it. */
    private static final Quirk FALLS_BACK_ON_MODE = Quirk.of(CCompiler.GCC);

    /** The two members are laid out afresh, and not always as they were. */
    private static final Quirk LAYS_PAIR_OUT_AFRESH = Quirk.of(CCompiler.CLANG);

    /** An atomic member keeps a struct from being flattened. */
    private static final Quirk ATOMIC_IS_NOT_FLATTENED = Quirk.of(CCompiler.CLANG);

    /** An empty record or union, and an array that holds nothing and is not flexible, is passed over. */
    private static final Quirk OVERLOOKS_EMPTY_MEMBERS = Quirk.of(CCompiler.CLANG);

    /** Empty unions and arrays are passed over too. {@code -Wpsabi} says "changed in GCC 16", which has not been run. */
    private static final Quirk MAY_OVERLOOK_EMPTY_MEMBERS =
            Quirk.of(CCompiler.GCC).since(16);

    /** A bit-field is loaded with as many bytes of its type as a register holds, and not just those that it needs. */
    private static final Quirk LOADS_BIT_FIELD_TYPE = Quirk.of(CCompiler.CLANG);

    private final DataModel model;
    private final int floatSize;
    private final boolean stopsAfterZeroWidth;
    private final boolean overlooksEmptyMembers;
    private final List<Carrier> found = new ArrayList<>();

    private FloatPair(DataModel model, int floatSize, boolean stopsAfterZeroWidth, boolean overlooksEmptyMembers) {
        this.stopsAfterZeroWidth = stopsAfterZeroWidth;
        this.overlooksEmptyMembers = overlooksEmptyMembers;
        this.model = model;
        this.floatSize = floatSize;
    }

    /** See {@link dev.abikit.core.clower.Composites#floatPair(CType, DataModel, int, Quirk)}. */
    public static List<Carrier> of(CType type, DataModel model, int floatSize, boolean stopsAfterZeroWidth) {
        if (floatSize == 0) {
            return List.of();
        }
        List<Carrier> members = new FloatPair(
                        model, floatSize, stopsAfterZeroWidth, OVERLOOKS_EMPTY_MEMBERS.holds(model))
                .members(type.canonical());
        if (MAY_OVERLOOK_EMPTY_MEMBERS.holds(model)
                && type.canonical() instanceof RecordType
                && !members.equals(
                        new FloatPair(model, floatSize, stopsAfterZeroWidth, true).members(type.canonical()))) {
            throw new UnsupportedException(
                    "GCC 16 changed where '" + type
                            + "' travels, for its empty union or array, and abikit has not been checked against that version; name an earlier one if that is meant");
        }
        return members;
    }

    private List<Carrier> members(CType type) {
        if (!add(type, 0)) {
            found.clear();
            Optional<CType> mode = FALLS_BACK_ON_MODE.holds(model) ? GccMode.of(type, model) : Optional.empty();
            if (mode.isEmpty() || !add(mode.get(), 0)) {
                return List.of();
            }
        }
        if (LAYS_PAIR_OUT_AFRESH.holds(model) && type instanceof RecordType && found.size() == 2) {
            List<Carrier> pair = asClangLaysOut(found.get(0), found.get(1));
            requireWholeIfBoxed(found.get(1), pair.get(1));
            return pair;
        }
        return Carrier.floatsIn(found) > 0 ? found : List.of();
    }

    /** Adds the scalars of a value, and tells whether the whole may still be flattened. */
    private boolean add(CType declared, long offset) {
        CType type = declared.canonical();
        if (ATOMIC_IS_NOT_FLATTENED.holds(model) && AliasType.isAtomic(declared)) {
            return false;
        }
        if (overlooksEmptyMembers && CValues.isEmpty(type)) {
            return true;
        }
        if (type instanceof RecordType record) {
            return !record.isUnion() && addFields(record, offset);
        }
        if (type instanceof ArrayType array) {
            return addElements(array, offset);
        }
        if (type instanceof ComplexType complex) {
            // Clang takes a complex integer too.
            Carrier real = Carrier.of(complex.element()).at(offset);
            return found.isEmpty()
                    && real.size() <= floatSize
                    && found.addAll(List.of(real, real.at(offset + real.size())));
        }
        return (CValues.isFloat(type) || CValues.isInteger(type))
                && add(Carrier.of(type).at(offset));
    }

    private boolean add(Carrier scalar) {
        boolean fits = scalar.type() instanceof FloatType
                ? scalar.size() <= floatSize
                : scalar.size() <= model.wordSize() && Carrier.floatsIn(found) == found.size();
        return fits && found.size() < 2 && found.add(scalar);
    }

    private boolean addElements(ArrayType array, long offset) {
        int before = found.size();
        for (long index = 0; index < array.length().orElse(0) && (index == 0 || found.size() > before); index++) {
            if (!add(array.element(), offset + index * array.element().size())) {
                return false;
            }
        }
        return found.size() > before || (overlooksEmptyMembers && array.isComplete());
    }

    private boolean addFields(RecordType struct, long offset) {
        boolean afterZeroWidth = false;
        for (Field field : struct.fields()) {
            if (field.isBitField() && field.bitSize() == 0) {
                afterZeroWidth = true;
                continue;
            }
            long at = offset + field.offset();
            boolean added = field.isBitField() ? add(Carrier.integer(at, bytesOf(field))) : add(field.type(), at);
            if (!added || (stopsAfterZeroWidth && afterZeroWidth && found.size() == 2)) {
                return false;
            }
        }
        return true;
    }

    /** An answer can say that ones lie above a float, but not that they lie above bytes that are no part of the value. */
    private void requireWholeIfBoxed(Carrier member, Carrier loaded) {
        long shift = Math.abs(loaded.offset() - member.offset());
        if (member.type() instanceof FloatType && member.size() < floatSize && shift > 0 && shift < member.size()) {
            throw new UnsupportedException("Clang passes only a part of a packed float in a float register");
        }
    }

    private int bytesOf(Field bitField) {
        long needed = (bitField.bitSize() + Byte.SIZE - 1) / Byte.SIZE;
        return (int) Math.max(
                needed,
                LOADS_BIT_FIELD_TYPE.holds(model) ? Math.min(bitField.type().size(), model.wordSize()) : 0);
    }

    /**
     * Clang lays the two out afresh, and not always as they were. If a bit-field's type reaches into the float after it,
     * the float's register carries whatever lies beyond that type.
     */
    private static List<Carrier> asClangLaysOut(Carrier first, Carrier second) {
        boolean packed = second.offset() % second.size() != 0;
        long end = first.offset() + first.size();
        long aligned = DataLayout.alignUp(end, second.size());
        long padding = Math.max(0, second.offset() - (second.offset() > aligned ? aligned : end));
        long start = DataLayout.alignUp(first.offset(), packed ? 1 : first.size());
        return List.of(
                first.at(start),
                second.at(DataLayout.alignUp(start + first.size() + padding, packed ? 1 : second.size())));
    }
}
