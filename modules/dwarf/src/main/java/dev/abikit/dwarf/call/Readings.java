package dev.abikit.dwarf.call;

import dev.abikit.core.cc.Abi;
import dev.abikit.core.ctype.AliasType;
import dev.abikit.core.ctype.ArrayType;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Field;
import dev.abikit.core.ctype.PointerType;
import dev.abikit.core.ctype.Quirk;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.ctype.ScalarKind;
import dev.abikit.core.ctype.VoidType;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.dwarf.type.Alignments;
import dev.abikit.dwarf.type.Alignments.Gap;
import dev.abikit.dwarf.type.Language;
import dev.abikit.dwarf.type.RustTypes;
import dev.abikit.dwarf.type.Types;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;

/** The other declarations that would have given a record the same debug information. */
final class Readings {
    /** A larger record travels in memory whatever its gaps hold. */
    private static final int LARGEST_FILLED = 64;

    /** Where loads must be aligned, a record that an attribute aligns like an integer of its size has no {@code DW_AT_alignment}. */
    private static final Quirk FORGETS_ALIGNMENT = Quirk.of(CCompiler.GCC);

    /**
     * Another type for a value.
     *
     * @param doubt what the file does not say, as a clause that follows "whether"
     */
    record Reading(CType type, String doubt) {}

    private final Types types;
    private final DataModel model;

    Readings(Types types) {
        this.types = types;
        this.model = types.model();
    }

    /** The type as the target's rules for C must see it. They know no empty class, which has a size of one byte. */
    CType asPassed(CType type) {
        if (type.canonical() instanceof RecordType doubtful && types.isTrivialityInDoubt(doubtful)) {
            throw new UnsupportedException("the debug information does not settle whether '" + type
                    + "' is trivial for the purposes of calls");
        }
        if (type.canonical() instanceof RecordType union
                && union.isUnion()
                && union.fields().isEmpty()
                && types.language() == Language.C
                && union.size() == model.pointerSize()) {
            // GCC gives a transparent union no members. Its first member has the size of the whole.
            return new AliasType(type.toString(), model.pointerTo(VoidType.VOID));
        }
        if (types.language() != Language.CPP
                || !(type.canonical() instanceof RecordType record)
                || !record.isTrivialForCalls()
                || record.size() == 0
                || !isEmpty(record)) {
            return type;
        } else if (model.ignoresEmptyClasses()) {
            // On x86-64 only data counts. Elsewhere an empty member does too, unless it has an attribute that DWARF
            // omits.
            if (!record.fields().isEmpty() && model.wordSize() < Long.BYTES) {
                throw new UnsupportedException("the debug information does not say whether the empty members of '"
                        + type + "' are [[no_unique_address]], and the placement depends on that");
            }
            return record.size() > 2L * model.wordSize()
                    ? type
                    : new AliasType(type.toString(), builder(record).build(List.of(), 0, 1));
        }
        CType bytes = new ArrayType(model.scalar(ScalarKind.CHAR), record.size());
        Field filler = new Field("<empty>", bytes, 0, OptionalInt.empty(), record.naturalAlignment());
        return new AliasType(
                type.toString(), builder(record).build(List.of(filler), record.size(), record.alignment()));
    }

    private static boolean isEmpty(CType type) {
        return type.canonical() instanceof ArrayType array
                ? isEmpty(array.element())
                : type.canonical() instanceof RecordType record
                        && record.fields().stream().allMatch(field -> isEmpty(field.type()));
    }

    /** The other readings of a type. Any but a record has none. */
    List<Reading> of(CType type, Abi abi) {
        List<Reading> readings = new ArrayList<>();
        if (!(type.canonical() instanceof RecordType record) || !record.isTrivialForCalls()) {
            return readings;
        }
        String name = "'" + type + "'";
        if (types.language() == Language.RUST) {
            add(
                    readings,
                    type,
                    rewrite(type, inner -> RustTypes.wrapped(inner).orElse(inner)),
                    name + " is repr(transparent)");
            return readings;
        }
        add(readings, type, rewrite(type, this::packed), name + " is packed");
        add(readings, type, rewrite(type, this::packedByMember), name + " is packed as a whole");
        if (abi.alignsStrictly() && FORGETS_ALIGNMENT.holds(model)) {
            add(readings, type, rewrite(type, this::alignedToSize), name + " is aligned to its size");
        }
        if (record.size() <= LARGEST_FILLED) {
            String doubt = name + " has unnamed bit-fields";
            add(readings, type, rewrite(type, inner -> filled(inner, false)), doubt);
            add(readings, type, rewrite(type, inner -> filled(inner, true)), doubt);
        }
        if (record.isUnion() && types.language() == Language.C && holdsOnlyPointers(record)) {
            add(readings, type, model.pointerTo(record), name + " is a transparent union");
        }
        return readings;
    }

    @SuppressWarnings("ReferenceEquality") // A rewrite that changes nothing returns its argument.
    private static void add(List<Reading> readings, CType type, CType other, String doubt) {
        if (other != type) {
            readings.add(new Reading(new AliasType(type.toString(), other), doubt));
        }
    }

    private boolean holdsOnlyPointers(RecordType union) {
        return union.size() == model.pointerSize()
                && union.fields().stream().allMatch(field -> field.type().canonical() instanceof PointerType);
    }

    /** The record packed as tightly as its padding allows. */
    private CType packed(RecordType record) {
        int packing = Alignments.tightest(record);
        if (packing >= record.naturalAlignment() || !record.isAlignmentInferred()) {
            return record;
        }
        RecordType.Builder builder = packing == 1 ? builder(record).packed() : builder(record);
        return builder.build(
                Alignments.capped(record.fields(), packing),
                record.size(),
                record.isAlignmentRequested() ? record.alignment() : packing);
    }

    private CType alignedToSize(RecordType record) {
        int needed = 1;
        for (Field field : record.fields()) {
            // A member that has gained alignment passes it on.
            int own = field.type().alignment();
            needed = Math.max(needed, record.isPacked() || (field.offset() | record.size()) % own != 0 ? 1 : own);
        }
        boolean isWhole = record.size() == 2L * model.wordSize();
        int alignment = isWhole ? (int) record.size() : needed;
        if (alignment <= record.alignment() || !record.isAlignmentInferred()) {
            return record;
        }
        return builder(record).aligned(alignment).build(record.fields(), record.size(), alignment);
    }

    /** The record with only those members packed that lie off their alignment. */
    private CType packedByMember(RecordType record) {
        List<Field> fields = new ArrayList<>();
        int alignment = 1;
        for (Field field : record.fields()) {
            int own = Math.max(field.alignment(), field.type().alignment());
            boolean isAligned = Alignments.at(record.size() | (field.isBitField() ? 0 : field.offset()), own) == own;
            fields.add(
                    isAligned
                            ? new Field(field.name(), field.type(), field.bitOffset(), field.bitWidth(), own)
                            : field);
            alignment = Math.max(alignment, isAligned ? own : 1);
        }
        if (alignment <= record.alignment() || !record.isAlignmentInferred()) {
            return record;
        }
        return (record.isUnion() ? RecordType.union(model, record.tag()) : RecordType.struct(model, record.tag()))
                .alignmentInferred()
                .build(fields, record.size(), alignment);
    }

    /** The record with unnamed bit-fields in the gaps that alignment does not explain. On some targets they align it too. */
    private CType filled(RecordType record, boolean aligning) {
        if (types.language() == Language.CPP
                && record.size() == record.alignment()
                && record.fields().isEmpty()) {
            return record;
        }
        List<Field> fields = new ArrayList<>(record.fields());
        int alignment = aligning
                ? (int) Math.min(
                        Long.lowestOneBit(record.size()),
                        model.scalar(ScalarKind.LONG_LONG).alignment())
                : 1;
        for (Gap gap : Alignments.gaps(record.fields(), record.size())) {
            Field next = gap.next();
            boolean explained = gap.size() < (next == null ? record.alignment() : next.alignment());
            for (long at = gap.offset(); !explained && at < gap.offset() + gap.size(); at++) {
                fields.add(new Field(
                        "",
                        model.scalar(ScalarKind.UNSIGNED_CHAR),
                        at * Byte.SIZE,
                        OptionalInt.of(Byte.SIZE),
                        alignment));
            }
        }
        if (fields.size() == record.fields().size()) {
            return record;
        }
        fields.sort(Comparator.comparingLong(Field::bitOffset));
        return builder(record).build(fields, record.size(), Math.max(record.alignment(), alignment));
    }

    private RecordType.Builder builder(RecordType like) {
        RecordType.Builder builder =
                like.isUnion() ? RecordType.union(model, like.tag()) : RecordType.struct(model, like.tag());
        if (like.isPacked()) {
            builder.packed();
        }
        if (like.isAlignmentInferred()) {
            builder.alignmentInferred();
        }
        return like.isAlignmentRequested() ? builder.aligned(like.alignment()) : builder;
    }

    /** Applies a change to every record that a type holds by value, from the innermost outwards. */
    @SuppressWarnings("ReferenceEquality") // A rewrite that changes nothing returns its argument.
    private CType rewrite(CType type, Function<RecordType, CType> change) {
        CType plain = type.canonical();
        CType changed = plain;
        if (plain instanceof ArrayType array) {
            CType element = rewrite(array.element(), change);
            changed = element == array.element() ? array : new ArrayType(element, array.length());
        } else if (plain instanceof RecordType record && !AliasType.isAtomic(type)) {
            List<Field> fields = new ArrayList<>();
            boolean same = true;
            for (Field field : record.fields()) {
                CType own = rewrite(field.type(), change);
                same &= own == field.type();
                fields.add(new Field(field.name(), own, field.bitOffset(), field.bitWidth(), field.alignment()));
            }
            changed = change.apply(same ? record : builder(record).build(fields, record.size(), record.alignment()));
        }
        if (changed == plain) {
            return type;
        }
        return type.alignment() == plain.alignment()
                ? changed
                : new AliasType(type.toString(), changed, type.alignment());
    }
}
