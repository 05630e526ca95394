package dev.abikit.plugin.x86.c;

import static dev.abikit.plugin.x86.c.Eightbytes.Kind.INTEGER;
import static dev.abikit.plugin.x86.c.Eightbytes.Kind.MEMORY;
import static dev.abikit.plugin.x86.c.Eightbytes.Kind.NO_CLASS;
import static dev.abikit.plugin.x86.c.Eightbytes.Kind.SSE;
import static dev.abikit.plugin.x86.c.Eightbytes.Kind.SSEUP;
import static dev.abikit.plugin.x86.c.Eightbytes.Kind.X87;
import static dev.abikit.plugin.x86.c.Eightbytes.Kind.X87UP;
import static dev.abikit.plugin.x86.c.SystemVQuirks.ALIGNS_MEMBERS_BY_TYPE;
import static dev.abikit.plugin.x86.c.SystemVQuirks.ALIGNS_MEMBERS_BY_TYPEDEF;
import static dev.abikit.plugin.x86.c.SystemVQuirks.ALIGNS_SCALARS_BY_SIZE;
import static dev.abikit.plugin.x86.c.SystemVQuirks.ANY_ONE_FLOAT_VECTOR_IS_MEMORY;
import static dev.abikit.plugin.x86.c.SystemVQuirks.ATOMIC_IS_MEMORY;
import static dev.abikit.plugin.x86.c.SystemVQuirks.FLEXIBLE_ARRAY_IS_MEMORY;
import static dev.abikit.plugin.x86.c.SystemVQuirks.JUDGES_WIDE_UNION_BY_ITS_START;
import static dev.abikit.plugin.x86.c.SystemVQuirks.OLD_M64;
import static dev.abikit.plugin.x86.c.SystemVQuirks.REPEATS_FIRST_ELEMENT;
import static dev.abikit.plugin.x86.c.SystemVQuirks.SHORT_FLOAT_VECTOR_IS_SSE;
import static dev.abikit.plugin.x86.c.SystemVQuirks.SKIPS_EMPTY_RECORD;
import static dev.abikit.plugin.x86.c.SystemVQuirks.SKIPS_FLEXIBLE_ARRAY;
import static dev.abikit.plugin.x86.c.SystemVQuirks.SKIPS_UNNAMED_BIT_FIELD;
import static dev.abikit.plugin.x86.c.SystemVQuirks.WIDENS_BIT_FIELDS;
import static dev.abikit.plugin.x86.c.SystemVQuirks.WIDE_STRUCT_NEEDS_ONE_MEMBER;

import dev.abikit.core.clower.CValues;
import dev.abikit.core.ctype.AliasType;
import dev.abikit.core.ctype.ArrayType;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.ComplexType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Field;
import dev.abikit.core.ctype.Quirk;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.ctype.VectorType;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.plugin.x86.cc.Platform;
import dev.abikit.plugin.x86.cc.Subtarget;
import java.util.Arrays;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** System V's classification of one value on x86-64, which gives each eight bytes of it a class. With no
 * {@link SystemVQuirks quirk} in force, this is the rule of the psABI's section on parameter passing. */
final class Eightbytes {
    /** The ABI's classes. */
    enum Kind {
        NO_CLASS,
        INTEGER,
        SSE,
        SSEUP,
        X87,
        X87UP,
        MEMORY;

        /** The class of an eightbyte that holds members of both classes. */
        Kind merge(Kind other) {
            if (this == other || other == NO_CLASS) {
                return this;
            }
            if (this == NO_CLASS) {
                return other;
            }
            if (this == MEMORY || other == MEMORY) {
                return MEMORY;
            }
            if (this == INTEGER || other == INTEGER) {
                return INTEGER;
            }
            return this == X87 || this == X87UP || other == X87 || other == X87UP ? MEMORY : SSE;
        }
    }

    private static final int KINDS = Kind.values().length;
    /** By the classes of two eightbytes. No value in registers has class MEMORY, so that stands for no second one. */
    private static final @Nullable String[] REASONS = new String[KINDS * KINDS];

    // Only an aggregate's classes are ever changed, so those of a small scalar can be shared.
    private static final Kind[] ONE_INTEGER = {INTEGER};
    private static final Kind[] ONE_SSE = {SSE};

    private final Subtarget subtarget;
    private final DataModel model;

    private final boolean named;
    private String whyMemory = "";

    Eightbytes(Subtarget subtarget, DataModel model, boolean named) {
        this.subtarget = subtarget;
        this.model = model;

        this.named = named;
    }

    /** The classes of a value. They count for nothing if {@link #whyMemory} then gives a reason. */
    Kind[] classify(CType type) {
        return classify(type, 0);
    }

    /** Why the value has class MEMORY, or the empty string. */
    String whyMemory() {
        return whyMemory;
    }

    /** The classes as a reason. Every struct needs one, so those of one or two eightbytes are made only once. */
    @SuppressWarnings("EnumOrdinal")
    static String describe(Kind[] classes) {
        if (classes.length == 0 || classes.length > 2) {
            return spell(classes);
        }
        int index = KINDS * classes[0].ordinal() + (classes.length == 1 ? MEMORY : classes[1]).ordinal();
        String reason = REASONS[index];
        if (reason == null) {
            reason = spell(classes);
            REASONS[index] = reason;
        }
        return reason;
    }

    private static String spell(Kind[] classes) {
        StringJoiner reason =
                new StringJoiner(", ", classes.length == 1 ? "its class is " : "its eightbytes have classes ", "");
        for (Kind kind : classes) {
            reason.add(kind.name());
        }
        return reason.toString();
    }

    /** The classes of the eightbytes that a member at this offset of the value touches. */
    private Kind[] classify(CType declared, long offset) {
        CType type = declared.canonical();
        long size = type.size();
        if (size > 64) {
            return memory("it is larger than 16 bytes");
        }
        if (has(ATOMIC_IS_MEMORY) && AliasType.isAtomic(declared)) {
            return memory("Clang gives that class to an atomic member");
        }
        if (type instanceof RecordType record) {
            return cleanUp(ofRecord(record, offset));
        }
        if (type instanceof ArrayType array) {
            return cleanUp(ofArray(array, offset));
        }
        if (type instanceof ComplexType complex) {
            return size > 16
                    ? memory("it is larger than 16 bytes")
                    : ofArray(new ArrayType(complex.element(), 2), offset);
        }
        if (has(ALIGNS_SCALARS_BY_SIZE) && offset % size != 0) {
            return memory("a member is unaligned");
        }
        if (type instanceof VectorType vector) {
            return ofVector(vector);
        }
        if (size <= 8) {
            return CValues.isFloat(type) ? ONE_SSE : ONE_INTEGER;
        }
        if (!CValues.isFloat(type)) {
            return size > 16 ? memory("it is larger than 16 bytes") : filled(size, INTEGER, INTEGER);
        }
        return Shapes.isExtended(type) ? filled(16, X87, X87UP) : filled(size, SSE, SSEUP);
    }

    private Kind[] ofVector(VectorType vector) {
        Refusals.checkLanes(vector);
        long size = vector.size();
        boolean floating = vector.element().isFloating();
        if (size > 16 && !(named && subtarget.cpu().hasVectorsOf(size))) {
            return memory(named ? "the CPU has no register for a vector of its size" : "it is a wide unnamed vector");
        }
        if (floating && vector.length() == 1 && (size == 8 || has(ANY_ONE_FLOAT_VECTOR_IS_MEMORY))) {
            return memory("it is a vector of one float");
        }

        boolean oldM64 = vector.length() == 1
                && size == 8
                && has(OLD_M64)
                && (subtarget.platform() == Platform.DARWIN
                        || subtarget.triple().system().equals("freebsd"));
        return filled(
                size, oldM64 || (size < 8 && !(floating && has(SHORT_FLOAT_VECTOR_IS_SSE))) ? INTEGER : SSE, SSEUP);
    }

    /** Each field is classified by itself, and its classes are merged into those of the eightbytes that it touches. */
    private Kind[] ofRecord(RecordType record, long offset) {
        Kind[] classes = filled(offset % 8 + record.size(), NO_CLASS, NO_CLASS);
        if (has(FLEXIBLE_ARRAY_IS_MEMORY) && record.hasFlexibleArray()) {
            return memory("Clang gives that class to a struct with a flexible array");
        }
        if (has(SKIPS_EMPTY_RECORD) && classes.length == 0) {
            return classes;
        }
        for (Field field : record.fields()) {
            if (!isSkipped(field)) {
                merge(ofField(field, record, offset), classes, (offset + field.offset()) / 8 - offset / 8);
            }
        }
        if (has(JUDGES_WIDE_UNION_BY_ITS_START)
                && classes.length > 2
                && classes[1] == SSEUP
                && Long.bitCount(record.size()) == 1
                && subtarget.cpu().hasVectorsOf(record.size())) {
            Arrays.fill(classes, 2, classes.length, SSEUP);
        }
        return classes;
    }

    private boolean isSkipped(Field field) {
        return (has(SKIPS_FLEXIBLE_ARRAY) && !field.type().isComplete())
                || (has(SKIPS_UNNAMED_BIT_FIELD)
                        && field.isBitField()
                        && field.name().isEmpty());
    }

    private Kind[] ofField(Field field, RecordType record, long offset) {
        long start = offset + field.offset();
        if (has(WIDE_STRUCT_NEEDS_ONE_MEMBER)
                && record.size() > 16
                && !record.isUnion()
                && field.type().size() != record.size()) {
            return memory("it is larger than 16 bytes");
        }
        if (field.isBitField()) {
            return ofBitField(field, record, offset);
        }
        return has(ALIGNS_MEMBERS_BY_TYPE) && start % alignmentOf(field) != 0
                ? memory("a member is unaligned")
                : classify(field.type(), start);
    }

    private int alignmentOf(Field field) {
        return has(ALIGNS_MEMBERS_BY_TYPEDEF) ? field.type().alignment() : Shapes.ownAlignment(field.type(), model);
    }

    /** A bit-field gives class INTEGER to each eightbyte that it has a bit in. */
    private Kind[] ofBitField(Field field, RecordType record, long offset) {
        long width = field.bitSize();
        long whole = Math.max(8, Long.highestOneBit(Math.max(1, 2 * width - 1)));
        boolean widened = has(WIDENS_BIT_FIELDS)
                && (record.isUnion() || (width == whole && field.bitOffset() % whole == 0 && !record.isPacked()));
        if (widened && offset * 8 % whole != 0) {
            return memory("a member is unaligned");
        }
        long end = (offset * 8 + field.bitOffset()) % 64 + (widened ? whole : width);
        return width == 0 && !widened ? new Kind[0] : filled((end + 7) / 8, INTEGER, INTEGER);
    }

    /** An array is classified as a struct of its elements is. */
    private Kind[] ofArray(ArrayType array, long offset) {
        Kind[] classes = filled(offset % 8 + array.size(), NO_CLASS, NO_CLASS);
        CType element = array.element();
        if (has(REPEATS_FIRST_ELEMENT)) {
            return byFirstElement(array, offset, classes);
        }
        if (offset % element.alignment() != 0) {
            return memory("a member is unaligned");
        }
        if (has(WIDE_STRUCT_NEEDS_ONE_MEMBER) && array.size() > 16 && array.size() != element.size()) {
            // The array gets no class, and its size is left to the record around it.
            return new Kind[0];
        }
        for (long start = offset; start < offset + array.size(); start += element.size()) {
            merge(classify(element, start), classes, start / 8 - offset / 8);
        }
        return classes;
    }

    private Kind[] byFirstElement(ArrayType array, long offset, Kind[] classes) {
        CType element = array.element();
        if (offset % 8 != 0
                && classes.length == 2
                && array.size() > element.size()
                && !CValues.isScalar(element)
                && Shapes.holds(element, part -> CValues.isFloat(part) && part.size() == 2)) {
            throw new UnsupportedException("GCC may lose bytes of '" + array + "', which straddles two eightbytes");
        }
        Kind[] first = classes.length == 0 ? classes : classify(element, offset);
        for (int index = 0; index < classes.length && first.length > 0; index++) {
            classes[index] = first[index % first.length];
        }
        return classes;
    }

    private boolean has(Quirk quirk) {
        return quirk.holds(model);
    }

    private static void merge(Kind[] member, Kind[] classes, long first) {
        for (int index = 0; index < member.length && first + index < classes.length; index++) {
            classes[(int) first + index] = classes[(int) first + index].merge(member[index]);
        }
    }

    /** The ABI's post merger cleanup, which compilers apply to every aggregate within the value too. */
    private Kind[] cleanUp(Kind[] classes) {
        for (int index = 0; index < classes.length; index++) {
            Kind before = index == 0 ? NO_CLASS : classes[index - 1];
            // Darwin follows a draft of the ABI in which the upper half of a long double may stand alone.
            boolean orphan = classes[index] == X87UP && before != X87 && subtarget.platform() != Platform.DARWIN;
            if (classes.length > 2 && classes[index] != (index == 0 ? SSE : SSEUP)) {
                return memory("it is larger than 16 bytes");
            }
            if (classes[index] == MEMORY || orphan) {
                return memory("a long double shares its bytes with another member");
            }
            if (classes[index] == SSEUP && before != SSE && before != SSEUP) {
                classes[index] = SSE;
            }
        }
        return classes;
    }

    private static Kind[] filled(long bytes, Kind first, Kind rest) {
        Kind[] classes = new Kind[(int) (bytes + 7) / 8];
        for (int index = 0; index < classes.length; index++) {
            classes[index] = index == 0 ? first : rest;
        }
        return classes;
    }

    private Kind[] memory(String reason) {
        whyMemory = whyMemory.isEmpty() ? reason : whyMemory;
        return new Kind[0];
    }
}
