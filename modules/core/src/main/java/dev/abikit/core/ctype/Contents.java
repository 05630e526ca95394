package dev.abikit.core.ctype;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the bytes of a value hold.
 *
 * <p>The methods throw {@code UnsupportedException} for a type past the limits. No type of a {@link Prototype} is.
 */
public final class Contents {
    private final @Nullable DataModel model;
    private final List<Leaf> leaves = new ArrayList<>();

    private Contents(@Nullable DataModel model) {
        this.model = model;
    }

    /**
     * The leaves in order of declaration, those of every alternative of a union included. Unnamed bit-fields and
     * members of size 0 are left out. The halves of a complex number are {@code .real} and {@code .imag}.
     */
    public static List<Leaf> leaves(CType type) {
        return new Contents(null).leavesOf(type);
    }

    /** The leaves without the {@linkplain DataModel#dataSize padding of a scalar}. An array of those has one for each. */
    public static List<Leaf> leaves(CType type, DataModel model) {
        return new Contents(model).leavesOf(type);
    }

    /** The maximal runs of bytes in which some leaf has a bit, in ascending order. The rest is padding. */
    public static List<ByteRange> dataBytes(CType type) {
        return runs(leaves(type));
    }

    /** The same without the {@linkplain DataModel#dataSize padding of scalars}. */
    public static List<ByteRange> dataBytes(CType type, DataModel model) {
        return runs(leaves(type, model));
    }

    /** Whether a type is {@code _Atomic} or has such a member. Clang does not classify one as its plain type. */
    public static boolean holdsAtomic(CType type) {
        return Extent.of(type).holdsAtomic();
    }

    private static List<ByteRange> runs(List<Leaf> unsorted) {
        List<Leaf> leaves = new ArrayList<>(unsorted);
        leaves.sort(Comparator.comparingLong(Leaf::bitOffset));
        List<ByteRange> runs = new ArrayList<>();
        for (Leaf leaf : leaves) {
            ByteRange run = leaf.bytes();
            if (!runs.isEmpty() && run.first() <= runs.get(runs.size() - 1).last() + 1) {
                ByteRange previous = runs.remove(runs.size() - 1);
                run = new ByteRange(previous.first(), Math.max(previous.last(), run.last()));
            }
            runs.add(run);
        }
        return List.copyOf(runs);
    }

    private List<Leaf> leavesOf(CType type) {
        Extent.of(type).checkLimits();
        collect(type, Leaf.Path.ROOT, 0);
        return List.copyOf(leaves);
    }

    private long dataSize(CType type) {
        return model != null && type.canonical() instanceof ScalarType scalar ? model.dataSize(scalar) : type.size();
    }

    /** Whether the elements of an array are leaves or have leaves, rather than the array being one. */
    private boolean isSplit(ArrayType array) {
        CType part = array.element().canonical() instanceof ComplexType complex ? complex.element() : array.element();
        if (dataSize(part) == part.size()) {
            return Extent.of(array.element()).depth() > 0;
        }
        new Extent(leaves.size() + array.length().orElse(0), 0, false).checkLimits();
        return true;
    }

    private void collect(CType type, Leaf.Path path, long bitOffset) {
        if (type.size() == 0) {
            return;
        }
        if (type.canonical() instanceof RecordType record) {
            for (Field field : record.fields()) {
                Leaf.Path inner = field.name().isEmpty() ? path : path.then("." + field.name());
                if (!field.isBitField()) {
                    collect(field.type(), inner, bitOffset + field.bitOffset());
                } else if (!field.name().isEmpty()) {
                    leaves.add(new Leaf(inner, field.type(), bitOffset + field.bitOffset(), field.bitSize()));
                }
            }
        } else if (type.canonical() instanceof ArrayType array && isSplit(array)) {
            long stride = array.element().size() * Byte.SIZE;
            for (long index = 0; index < array.length().orElse(0); index++) {
                collect(array.element(), path.then("[" + index + "]"), bitOffset + index * stride);
            }
        } else if (type.canonical() instanceof ComplexType complex) {
            collect(complex.element(), path.then(".real"), bitOffset);
            collect(
                    complex.element(),
                    path.then(".imag"),
                    bitOffset + complex.element().size() * Byte.SIZE);
        } else {
            leaves.add(new Leaf(path, type, bitOffset, dataSize(type) * Byte.SIZE));
        }
    }
}
