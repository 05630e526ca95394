package dev.abikit.target.x86.c;

import dev.abikit.core.clower.CValues;
import dev.abikit.core.clower.Carrier;
import dev.abikit.core.clower.Extension;
import dev.abikit.core.clower.Passing;
import dev.abikit.core.ctype.AliasType;
import dev.abikit.core.ctype.ArrayType;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.ComplexType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Field;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.ctype.ScalarKind;
import dev.abikit.core.ctype.ScalarType;
import dev.abikit.core.ctype.VectorType;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.type.FloatType;
import java.util.function.Predicate;

/** What several of x86's conventions ask about a C type, and the ways of passing that they share. */
final class Shapes {
    private Shapes() {}

    /** Whether a size is that of a general register or a part of one: 1, 2, 4 or 8 bytes. */
    static boolean isRegisterSized(CType type) {
        return type.size() <= 8 && Long.bitCount(type.size()) == 1;
    }

    /** Whether a type has x87's format of 80 bits. */
    static boolean isExtended(CType type, DataModel model) {
        return type.canonical() instanceof ScalarType scalar
                && scalar.isFloating()
                && model.format(scalar) == FloatType.X86_FP80;
    }

    static boolean isVector(CType type) {
        return type.canonical() instanceof VectorType;
    }

    static boolean isBitPrecise(CType type) {
        return type.canonical() instanceof ScalarType scalar && scalar.isBitPrecise();
    }

    /** The alignment that a type has without its typedefs, which is all that placement heeds. */
    static int ownAlignment(CType type, DataModel model) {
        if (AliasType.isAtomic(type)) {
            return type.alignment();
        }
        if (type.canonical() instanceof ArrayType array) {
            return ownAlignment(array.element(), model);
        }
        return type.canonical() instanceof RecordType record ? record.alignment() : model.naturalAlignment(type);
    }

    /** Whether a test holds for a type or for any member, element or complex part in it. */
    static boolean holds(CType type, Predicate<CType> test) {
        CType plain = type.canonical();
        if (plain instanceof RecordType record) {
            for (Field field : record.fields()) {
                if (holds(field.type(), test)) {
                    return true;
                }
            }
        }
        return test.test(type)
                || (plain instanceof ArrayType array && holds(array.element(), test))
                || (plain instanceof ComplexType complex && test.test(complex.element()));
    }

    /** Clang counts the flexible array of a member as the record's own. */
    static boolean endsOpen(CType type) {
        if (!(type.canonical() instanceof RecordType record)) {
            return false;
        }
        boolean open = record.hasFlexibleArray();
        for (Field field : record.fields()) {
            open |= endsOpen(field.type());
        }
        return open;
    }

    /** A scalar or vector as its own type, where an integer is extended to so many bytes and {@code _Bool} to one. */
    static Passing plain(String reason, CType type, int extendedSize, DataModel model) {
        if (!CValues.isInteger(type) || isBitPrecise(type)) {
            return Passing.direct(reason, Carrier.of(type, model));
        }
        return extendedSize == 1 && type.canonical() instanceof ScalarType scalar && scalar.kind() == ScalarKind.BOOL
                ? Passing.extended(reason, type, Extension.ZERO, 1)
                : Passing.extended(reason, type, extendedSize);
    }

    /** The bytes of a value as one integer. */
    static Passing asInteger(String reason, CType type) {
        return Passing.direct(reason, Carrier.integer(0, (int) type.size()));
    }

    /** Up to 8 bytes at the low end of a vector register. */
    static Carrier floats(long offset, long size) {
        return Carrier.of(size <= 4 ? FloatType.FLOAT : FloatType.DOUBLE, offset, size);
    }

    /** A copy among the arguments on the stack. */
    static Passing copied(String reason, CType type, int alignment) {
        return type.size() == 0 ? nowhere() : Passing.direct(reason, Carrier.copy(0, type.size(), alignment));
    }

    static Passing nowhere() {
        return Passing.direct("an empty record takes no place");
    }

    static UnsupportedException misread(String compiler, CType type) {
        return new UnsupportedException(
                compiler + " miscompiles an unnamed '" + type + "': its va_arg does not look where its calls put it");
    }
}
