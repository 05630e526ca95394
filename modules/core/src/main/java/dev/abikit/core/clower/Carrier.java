package dev.abikit.core.clower;

import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.attr.Attribute;
import dev.abikit.core.attr.Attributes;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.EnumType;
import dev.abikit.core.ctype.ScalarType;
import dev.abikit.core.diag.Limit;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.type.ArrayType;
import dev.abikit.core.type.FloatType;
import dev.abikit.core.type.IntegerType;
import dev.abikit.core.type.PointerType;
import dev.abikit.core.type.Type;
import dev.abikit.core.type.VectorType;
import org.apache.commons.lang3.Validate;

/**
 * A parameter of a lowered signature, or a member of its result, and the bytes of the C value that it carries.
 *
 * @param type a scalar or vector, or the pointer of a {@code byval} copy
 * @param offset the first byte that it carries
 * @param size how many it carries, or 0 for a {@linkplain #filler filler}. Any past the end of the value are ignored.
 */
public record Carrier(Type type, Attributes attributes, long offset, long size) {
    /** Refuses a negative offset or size. */
    public Carrier {
        Validate.isTrue(offset >= 0 && size >= 0, "a carrier's offset and size cannot be negative");
    }

    /** A scalar, enumeration, pointer or vector as its own type, at the start of the value. */
    public static Carrier of(CType type) {
        return new Carrier(irType(type.canonical()), Attributes.EMPTY, 0, type.size());
    }

    /** Some bytes, loaded as one integer. */
    public static Carrier integer(long offset, int size) {
        return new Carrier(new IntegerType(size * Byte.SIZE), Attributes.EMPTY, offset, size);
    }

    /** Some bytes, copied as a {@code byval} argument. */
    public static Carrier copy(long offset, long size, int alignment) {
        Attributes attributes = Attributes.of(
                Attribute.of(AttrKind.BY_VAL, new ArrayType(IntegerType.I8, size)),
                Attribute.of(AttrKind.ALIGNMENT, alignment));
        return new Carrier(PointerType.PTR, attributes, offset, size);
    }

    /** An integer of this size that takes a place and carries nothing. */
    public static Carrier filler(int size) {
        return new Carrier(new IntegerType(size * Byte.SIZE), Attributes.EMPTY, 0, 0);
    }

    /** This carrier for the bytes from another offset. */
    public Carrier at(long newOffset) {
        return new Carrier(type, attributes, newOffset, size);
    }

    /** This carrier with a flag, such as {@code signext}. */
    public Carrier with(AttrKind flag) {
        return new Carrier(type, attributes.with(Attribute.of(flag)), offset, size);
    }

    /** This carrier with a string attribute, which a rule of the target's convention looks for. */
    public Carrier with(String key) {
        return new Carrier(type, attributes.with(Attribute.of(key, "")), offset, size);
    }

    private static Type irType(CType type) {
        if (type instanceof EnumType enumeration) {
            return irType(enumeration.underlying());
        }
        if (type instanceof dev.abikit.core.ctype.PointerType) {
            return PointerType.PTR;
        }
        if (type instanceof dev.abikit.core.ctype.VectorType vector) {
            if (vector.length() > Limit.VECTOR_ELEMENTS.maximum()) {
                throw new UnsupportedException("'" + vector + "' " + Limit.VECTOR_ELEMENTS.refusal());
            }
            return new VectorType(irType(vector.element()), vector.length());
        }
        if (!(type instanceof ScalarType scalar)) {
            throw new IllegalArgumentException("'" + type + "' is not a scalar, pointer or vector");
        }
        if (scalar.isInteger()) {
            return new IntegerType(scalar.width());
        }
        return switch (scalar.width()) {
            case 16 -> FloatType.HALF;
            case 32 -> FloatType.FLOAT;
            case 64 -> FloatType.DOUBLE;
            case 128 -> FloatType.FP128;
            default -> throw new IllegalArgumentException("no IEEE format has the size of '" + type + "'");
        };
    }
}
