package dev.abikit.core.mismatch;

import dev.abikit.core.ctype.AliasType;
import dev.abikit.core.ctype.ArrayType;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.ComplexType;
import dev.abikit.core.ctype.FunctionType;
import dev.abikit.core.ctype.PointerType;
import dev.abikit.core.ctype.QualifiedType;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.ctype.ScalarType;
import dev.abikit.core.ctype.VectorType;
import org.jspecify.annotations.Nullable;

/** What a type is as bytes, whatever it is called. */
final class Shapes {
    private Shapes() {}

    /** The element of an array, a vector or a complex number, which are alike in memory. */
    static @Nullable CType elementOf(CType type) {
        CType plain = type.canonical();
        if (plain instanceof ArrayType array) {
            return array.element();
        }
        return plain instanceof VectorType vector
                ? vector.element()
                : plain instanceof ComplexType complex ? complex.element() : null;
    }

    static boolean isAggregate(CType type) {
        return type.canonical() instanceof RecordType || elementOf(type) != null;
    }

    static boolean isByte(CType type) {
        return type.canonical() instanceof ScalarType scalar && scalar.size() == 1;
    }

    static boolean isByteArray(CType type) {
        return type.canonical() instanceof ArrayType array && isByte(array.element());
    }

    static boolean isInteger(CType type) {
        return type.canonical() instanceof ScalarType scalar && scalar.isInteger();
    }

    /** What the bytes of a type mean. Integers, enums and pointers are one class. */
    static String classOf(CType type) {
        if (type.canonical() instanceof ScalarType scalar && scalar.isFloating()) {
            return "a floating-point value (" + scalar.format().orElseThrow() + ")";
        }
        return type.canonical() instanceof FunctionType
                ? "a function"
                : isAggregate(type) ? "an aggregate" : "an integer or a pointer";
    }

    static boolean isPointer(CType type) {
        return type.canonical() instanceof PointerType;
    }

    /** The typedef name that a type is spelled with, or the empty string. */
    static String typedefOf(CType type) {
        return type instanceof QualifiedType qualified
                ? typedefOf(qualified.type())
                : type instanceof AliasType alias ? alias.name() : "";
    }

    static boolean isConstant(CType type) {
        return type instanceof QualifiedType qualified && qualified.qualifiers().contains("const");
    }

    /** Whether two types have the same text, which most need not be spelled to show. */
    static boolean areSpelledAlike(CType one, CType other) {
        if (one instanceof PointerType first && other instanceof PointerType second) {
            return areSpelledAlike(first.pointee(), second.pointee());
        }
        if (one instanceof QualifiedType first
                && other instanceof QualifiedType second
                && first.qualifiers().equals(second.qualifiers())) {
            return areSpelledAlike(first.type(), second.type());
        }
        return one.toString().equals(other.toString());
    }
}
