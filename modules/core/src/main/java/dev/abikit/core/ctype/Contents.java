package dev.abikit.core.ctype;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * What the bytes of a value hold.
 *
 * <p>Both methods throw {@code UnsupportedException} for a type past the limits. No type of a {@link Prototype} is.
 */
public final class Contents {
    private Contents() {}

    /**
     * The leaves in order of declaration, those of every alternative of a union included. Unnamed bit-fields and
     * members of size 0 are left out. The halves of a complex number are {@code .real} and {@code .imag}.
     */
    public static List<Leaf> leaves(CType type) {
        Extent.of(type).checkLimits();
        List<Leaf> leaves = new ArrayList<>();
        collect(type, Leaf.Path.ROOT, 0, leaves);
        return List.copyOf(leaves);
    }

    /** The maximal runs of bytes in which some leaf has a bit, in ascending order. The rest is padding. */
    public static List<ByteRange> dataBytes(CType type) {
        List<Leaf> leaves = new ArrayList<>(leaves(type));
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

    private static void collect(CType type, Leaf.Path path, long bitOffset, List<Leaf> leaves) {
        if (type.size() == 0) {
            return;
        }
        if (type.canonical() instanceof RecordType record) {
            for (Field field : record.fields()) {
                Leaf.Path inner = field.name().isEmpty() ? path : path.then("." + field.name());
                if (!field.isBitField()) {
                    collect(field.type(), inner, bitOffset + field.bitOffset(), leaves);
                } else if (!field.name().isEmpty()) {
                    leaves.add(new Leaf(inner, field.type(), bitOffset + field.bitOffset(), field.bitSize()));
                }
            }
        } else if (type.canonical() instanceof ArrayType array
                && Extent.of(array.element()).depth() > 0) {
            long stride = array.element().size() * Byte.SIZE;
            for (long index = 0; index < array.length().orElse(0); index++) {
                collect(array.element(), path.then("[" + index + "]"), bitOffset + index * stride, leaves);
            }
        } else if (type.canonical() instanceof ComplexType complex) {
            collect(complex.element(), path.then(".real"), bitOffset, leaves);
            collect(
                    complex.element(),
                    path.then(".imag"),
                    bitOffset + complex.element().size() * Byte.SIZE,
                    leaves);
        } else {
            leaves.add(new Leaf(path, type, bitOffset, type.size() * Byte.SIZE));
        }
    }
}
