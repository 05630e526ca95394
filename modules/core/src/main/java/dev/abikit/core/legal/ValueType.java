package dev.abikit.core.legal;

import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.type.DataLayout;
import dev.abikit.core.type.FloatType;
import dev.abikit.core.type.IntegerType;
import dev.abikit.core.type.PointerType;
import dev.abikit.core.type.Type;
import dev.abikit.core.type.VectorType;
import org.apache.commons.lang3.Validate;
import org.jspecify.annotations.Nullable;

/** An integer, a float or a vector of them, as a back end sees it. This is LLVM's {@code EVT}, spelled the same way. */
public final class ValueType {
    public static final ValueType I1 = integer(1);
    public static final ValueType I8 = integer(8);
    public static final ValueType I16 = integer(16);
    public static final ValueType I32 = new ValueType(null, 32, 0);
    public static final ValueType I64 = new ValueType(null, 64, 0);
    public static final ValueType F16 = floating(FloatType.HALF);
    public static final ValueType F32 = floating(FloatType.FLOAT);
    public static final ValueType F64 = floating(FloatType.DOUBLE);

    private final @Nullable FloatType format;
    private final int elementBits;
    /** 0 for a scalar, which differs from a vector of one element. */
    private final int lanes;

    private ValueType(@Nullable FloatType format, int elementBits, int lanes) {
        this.format = format;
        this.elementBits = elementBits;
        this.lanes = lanes;
    }

    /** The integer of this width. */
    public static ValueType integer(int bits) {
        // Sharing the two commonest lets most comparisons end at the reference.
        return bits == 32 ? I32 : bits == 64 ? I64 : new ValueType(null, new IntegerType(bits).bits(), 0);
    }

    /** The float of this format. */
    public static ValueType floating(FloatType format) {
        return new ValueType(format, format.bits(), 0);
    }

    /**
     * The value type of a scalar or vector. A pointer is an integer.
     *
     * @throws UnsupportedException for a type that no register can hold
     */
    public static ValueType of(Type type, DataLayout layout) {
        if (type instanceof IntegerType integer) {
            return integer(integer.bits());
        }
        if (type instanceof PointerType pointer) {
            return integer(layout.pointerBits(pointer.addressSpace()));
        }
        if (type instanceof FloatType format) {
            return floating(format);
        }
        if (type instanceof VectorType vector) {
            if (vector.scalable()) {
                throw new UnsupportedException(type + " is a scalable vector, and those are not modelled");
            }
            return of(vector.element(), layout).vector(vector.count());
        }
        throw new UnsupportedException("a value of type " + type + " cannot be passed");
    }

    /** The vector of {@code count} elements like this type's. */
    public ValueType vector(int count) {
        Validate.isTrue(count > 0, "a vector needs at least one element");
        return new ValueType(format, elementBits, count);
    }

    /** The type of one element; a scalar is its own element. */
    public ValueType element() {
        return lanes == 0 ? this : new ValueType(format, elementBits, 0);
    }

    /** The number of elements, 1 for a scalar. */
    public int count() {
        return Math.max(lanes, 1);
    }

    /** Whether this is a vector, even of one element. */
    public boolean isVector() {
        return lanes > 0;
    }

    /** Whether this is an integer or a vector of integers. */
    public boolean isInteger() {
        return format == null;
    }

    /** The width of one element. */
    public int elementBits() {
        return elementBits;
    }

    /** The width of the whole value. */
    public long bits() {
        return (long) elementBits * count();
    }

    /** The bytes that a store of the value writes. */
    public long bytes() {
        return (bits() + 7) / 8;
    }

    /** The IR type with the same shape. */
    public Type toType() {
        Type element = format == null ? new IntegerType(elementBits) : format;
        return lanes == 0 ? element : new VectorType(element, lanes);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof ValueType type
                        && elementBits == type.elementBits
                        && format == type.format
                        && lanes == type.lanes);
    }

    @Override
    public int hashCode() {
        return 2 * (31 * lanes + elementBits / Byte.SIZE) + (format == null ? 0 : 1);
    }

    @Override
    public String toString() {
        String family =
                format == null ? "i" : format == FloatType.BFLOAT ? "bf" : format == FloatType.PPC_FP128 ? "ppcf" : "f";
        return (lanes == 0 ? "" : "v" + lanes) + family + elementBits;
    }
}
