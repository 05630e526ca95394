package dev.abikit.core.type;

import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.guard.Limit;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/**
 * A target's byte order and the sizes and alignments of its types, in bytes. Asking about a type that has no size
 * throws {@link UnsupportedException}.
 */
public final class DataLayout {
    /** What LLVM assumes where a layout string is silent. */
    private static final String DEFAULTS =
            "e-p:64:64-i1:8-i8:8-i16:16-i32:32-i64:32-f16:16-f32:32-f64:64-f128:128-v64:64-v128:128-a:0-";

    private final String text;
    private final WidthAlignments integerAlignments = new WidthAlignments();
    private final WidthAlignments floatAlignments = new WidthAlignments();
    private final WidthAlignments vectorAlignments = new WidthAlignments();
    private final Map<Integer, Pointer> otherPointers = new HashMap<>();
    private boolean bigEndian;
    private int pointerBits;
    private int pointerAlignment;
    private int aggregateAlignment;

    private record Pointer(int bits, int alignment) {}

    private DataLayout(String text) {
        this.text = text;
        for (String entry : StringUtils.split(DEFAULTS + text, '-')) {
            try {
                apply(entry.charAt(0), entry.substring(1).split(":"));
            } catch (NumberFormatException | IndexOutOfBoundsException malformed) {
                throw new IllegalArgumentException("malformed data layout entry '" + entry + "'", malformed);
            }
        }
    }

    /** Reads LLVM's notation, such as {@code E-p:32:32-i64:64}. An address space that it does not list is like 0. */
    public static DataLayout parse(String text) {
        return new DataLayout(text);
    }

    private void apply(char kind, String[] values) {
        switch (kind) {
            case 'e', 'E' -> bigEndian = kind == 'E';
            case 'i' -> integerAlignments.put(Integer.parseInt(values[0]), bytes(values[1]));
            case 'f' -> floatAlignments.put(Long.parseLong(values[0]), bytes(values[1]));
            case 'v' -> vectorAlignments.put(Long.parseLong(values[0]), bytes(values[1]));
            case 'a' -> aggregateAlignment = bytes(values[1]);

            case 'p' -> {
                if (values[0].isEmpty() || values[0].equals("0")) {
                    pointerBits = Integer.parseInt(values[1]);
                    pointerAlignment = bytes(values[2]);
                } else if (StringUtils.isNumeric(values[0])) {
                    otherPointers.put(
                            Integer.valueOf(values[0]), new Pointer(Integer.parseInt(values[1]), bytes(values[2])));
                }
            }
            default -> {
                // Mangling, native widths and the like move no byte of a value.
            }
        }
    }

    private static int bytes(String bits) {
        return Math.max(1, Integer.parseInt(bits) / 8);
    }

    /** Whether the most significant byte comes first. */
    public boolean isBigEndian() {
        return bigEndian;
    }

    /** The width of a pointer. */
    public int pointerBits() {
        return pointerBits;
    }

    /** The width of a pointer into an address space. */
    public int pointerBits(int addressSpace) {
        Pointer own = addressSpace == 0 ? null : otherPointers.get(addressSpace);
        return own == null ? pointerBits : own.bits();
    }

    /** The distance between two elements of an array of this type. */
    public long size(Type type) {
        if (type instanceof StructType struct) {
            return alignUp(layout(struct).size, alignment(struct));
        }
        if (type instanceof ArrayType array) {
            long each = size(array.element());
            boolean overflows = each > 0 && array.count() > Long.MAX_VALUE / each;
            return withinLimit(overflows ? Long.MAX_VALUE : each * array.count());
        }
        return alignUp((bits(type) + 7) / 8, alignment(type));
    }

    /** The alignment that the ABI requires. */
    public int alignment(Type type) {
        if (type instanceof StructType struct) {
            return Math.max(layout(struct).alignment, struct.isPacked() ? 1 : aggregateAlignment);
        }
        if (type instanceof ArrayType array) {
            return alignment(array.element());
        }
        if (type instanceof PointerType pointer) {
            Pointer own = pointer.addressSpace() == 0 ? null : otherPointers.get(pointer.addressSpace());
            return own == null ? pointerAlignment : own.alignment();
        }
        if (type instanceof IntegerType integer) {
            return integerAlignments.nearest(integer.bits());
        }
        long bits = bits(type);
        int natural = (int) Math.min(Long.highestOneBit(2 * ((bits + 7) / 8) - 1), 1 << 30);
        return (type instanceof VectorType ? vectorAlignments : floatAlignments).exactly(bits, natural);
    }

    /** Where a member begins. */
    public long offset(StructType struct, int field) {
        return layout(struct).offsets[field];
    }

    /** Rounds up to a multiple of a power of two. */
    public static long alignUp(long offset, long alignment) {
        return (offset + alignment - 1) & -alignment;
    }

    private long bits(Type type) {
        if (type instanceof IntegerType integer) {
            return integer.bits();
        }
        if (type instanceof FloatType floating) {
            return floating.bits();
        }
        if (type instanceof PointerType pointer) {
            return pointerBits(pointer.addressSpace());
        }
        if (type instanceof VectorType vector && !vector.scalable()) {
            return vector.count() * bits(vector.element());
        }
        throw new UnsupportedException("type " + type + " has no fixed size");
    }

    private StructLayout layout(StructType struct) {
        if (struct.isOpaque()) {
            throw new UnsupportedException("type " + struct + " is opaque, so it has no size");
        }
        StructLayout layout = struct.lastLayout;
        if (layout == null || layout.owner != this) {
            layout = new StructLayout(this, struct);
            struct.lastLayout = layout;
        }
        return layout;
    }

    static long withinLimit(long size) {
        if (size > Limit.VALUE_BYTES.maximum()) {
            throw new UnsupportedException("a type " + Limit.VALUE_BYTES.refusal());
        }
        return size;
    }

    @Override
    public String toString() {
        return text;
    }
}
