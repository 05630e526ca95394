package dev.abikit.core.clower;

import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.attr.Attribute;
import dev.abikit.core.attr.Attributes;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.EnumType;
import dev.abikit.core.ctype.ScalarType;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.guard.Limit;
import dev.abikit.core.type.ArrayType;
import dev.abikit.core.type.FloatType;
import dev.abikit.core.type.IntegerType;
import dev.abikit.core.type.PointerType;
import dev.abikit.core.type.Type;
import dev.abikit.core.type.VectorType;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.Validate;

/**
 * A parameter of a lowered signature, or a member of its result, and the bytes of the C value that it carries.
 *
 * @param type a scalar, a vector or an aggregate of them, or the pointer of a {@code byval} copy
 * @param offset the first byte that it carries
 * @param size how many it carries, or 0 for a {@linkplain #filler filler}. Any past the end of the value are ignored.
 */
public record Carrier(Type type, Attributes attributes, long offset, long size) {
    private static final Attributes SIGN_EXTENDED = Attributes.of(Attribute.of(AttrKind.SEXT));
    private static final Attributes ZERO_EXTENDED = Attributes.of(Attribute.of(AttrKind.ZEXT));
    private static final Attributes IN_REGISTER = Attributes.of(Attribute.of(AttrKind.IN_REG));

    /** Refuses a negative offset or size. */
    public Carrier {
        Validate.isTrue(offset >= 0 && size >= 0, "a carrier's offset and size cannot be negative");
    }

    /** A scalar, enumeration, pointer or vector as its own type. A scalar's padding is not carried. */
    public static Carrier of(CType type) {
        CType plain = CValues.plain(type);
        long size = plain instanceof ScalarType scalar ? scalar.dataSize() : type.size();
        return new Carrier(irType(plain), Attributes.EMPTY, 0, size);
    }

    /** Some bytes, loaded as any type. If they are fewer than it has, they lie in its least significant ones. */
    public static Carrier of(Type type, long offset, long size) {
        return new Carrier(type, Attributes.EMPTY, offset, size);
    }

    /** An array of such carriers, which the rules see as one argument. */
    public static Carrier array(Carrier element, long count) {
        return new Carrier(
                new ArrayType(element.type, count), element.attributes, element.offset, element.size * count);
    }

    /** The first {@code size} bytes as integers of a word each, of which the last may be shorter. The list is a new one. */
    public static List<Carrier> words(long size, int wordSize) {
        List<Carrier> words = new ArrayList<>();
        for (long offset = 0; offset < size; offset += wordSize) {
            words.add(integer(offset, (int) Math.min(wordSize, size - offset)));
        }
        return words;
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

    /** How many of these carriers are floats. */
    public static int floatsIn(List<Carrier> carriers) {
        int floats = 0;
        for (Carrier carrier : carriers) {
            floats += carrier.type instanceof FloatType ? 1 : 0;
        }
        return floats;
    }

    /** This carrier for the bytes from another offset. */
    public Carrier at(long newOffset) {
        return new Carrier(type, attributes, newOffset, size);
    }

    /** This carrier with a flag, such as {@code signext}. */
    public Carrier with(AttrKind flag) {
        Attributes usual = flag == AttrKind.SEXT
                ? SIGN_EXTENDED
                : flag == AttrKind.ZEXT ? ZERO_EXTENDED : flag == AttrKind.IN_REG ? IN_REGISTER : null;
        return usual == null ? with(Attribute.of(flag)) : new Carrier(type, attributes.merge(usual), offset, size);
    }

    /** This carrier with any attribute, such as {@code alignstack}. */
    public Carrier with(Attribute attribute) {
        return new Carrier(type, attributes.with(attribute), offset, size);
    }

    /** This carrier with a string attribute, which a rule of the target's convention looks for. */
    public Carrier with(String key) {
        return with(Attribute.of(key, ""));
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
        return scalar.format().isPresent() ? scalar.format().get() : new IntegerType(scalar.width());
    }
}
