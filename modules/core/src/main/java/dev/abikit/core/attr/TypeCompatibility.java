package dev.abikit.core.attr;

import dev.abikit.core.type.ArrayType;
import dev.abikit.core.type.FloatType;
import dev.abikit.core.type.IntegerType;
import dev.abikit.core.type.PointerType;
import dev.abikit.core.type.SpecialType;
import dev.abikit.core.type.StructType;
import dev.abikit.core.type.Type;
import dev.abikit.core.type.VectorType;
import java.util.Collections;
import java.util.List;

/** Which attributes can describe a result or parameter of which type, as LLVM 22's verifier judges. */
final class TypeCompatibility {
    private TypeCompatibility() {}

    /** Tells whether an attribute can describe a value of a type. A range must also have the type's width. */
    static boolean accepts(Type type, Attribute attribute) {
        if (attribute instanceof Variants.OfRange ranged) {
            return scalarOf(type) instanceof IntegerType integer
                    && integer.bits() == ranged.range().bits();
        }
        return !(attribute instanceof Variants.Known known) || accepts(type, known.kind());
    }

    private static boolean accepts(Type type, AttrKind kind) {
        return switch (kind) {
            case SEXT, ZEXT, ALLOC_ALIGN -> type instanceof IntegerType;
            case RANGE -> scalarOf(type) instanceof IntegerType;
            case ALIGNMENT -> scalarOf(type) instanceof PointerType;
            case NO_FP_CLASS -> holdsOnlyFloats(type);
            case NO_UNDEF -> type != SpecialType.VOID;
            case BY_REF, BY_VAL, ELEMENT_TYPE, IN_ALLOCA, PREALLOCATED, STRUCT_RET -> type instanceof PointerType;
            case CAPTURES, NO_CAPTURE, READ_NONE, READ_ONLY, WRITABLE, INITIALIZES -> type instanceof PointerType;
            case DEREFERENCEABLE, DEREFERENCEABLE_OR_NULL, NON_NULL, NO_ALIAS -> type instanceof PointerType;
            case ALLOCATED_POINTER, DEAD_ON_RETURN, DEAD_ON_UNWIND, NEST, SWIFT_ERROR -> type instanceof PointerType;
            default -> true;
        };
    }

    /** Floats count alone, in a vector, in arrays of those, or in a literal struct whose members are all the same. */
    private static boolean holdsOnlyFloats(Type type) {
        if (type instanceof StructType struct) {
            List<Type> fields = struct.fields();
            return struct.name().isEmpty()
                    && !fields.isEmpty()
                    && scalarOf(fields.get(0)) instanceof FloatType
                    && Collections.frequency(fields, fields.get(0)) == fields.size();
        }
        Type element = type;
        while (element instanceof ArrayType array) {
            element = array.element();
        }
        return scalarOf(element) instanceof FloatType;
    }

    private static Type scalarOf(Type type) {
        return type instanceof VectorType vector ? vector.element() : type;
    }
}
