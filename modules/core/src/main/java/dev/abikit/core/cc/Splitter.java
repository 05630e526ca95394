package dev.abikit.core.cc;

import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.attr.AttributeSet;
import dev.abikit.core.attr.Attributes;
import dev.abikit.core.cc.Part.Origin;
import dev.abikit.core.diag.Limit;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.ir.CallingConv;
import dev.abikit.core.ir.Signature;
import dev.abikit.core.legal.Breakdown;
import dev.abikit.core.legal.ValueType;
import dev.abikit.core.type.ArrayType;
import dev.abikit.core.type.DataLayout;
import dev.abikit.core.type.FloatType;
import dev.abikit.core.type.IntegerType;
import dev.abikit.core.type.PointerType;
import dev.abikit.core.type.SpecialType;
import dev.abikit.core.type.StructType;
import dev.abikit.core.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Breaks arguments and results into register-sized parts. It throws {@link UnsupportedException} where it cannot. */
public final class Splitter {
    /** The integers of 1 to 128 bits by their logarithm, then a pointer, then the floats. */
    private static final int POINTER_ROW = 8;

    /** The C convention and {@code fastcc}, each with integers as they are and widened. */
    private static final int COLUMNS = 4;

    /** The result, the hidden pointer and ten arguments. */
    private static final int EARLY_POSITIONS = 12;

    private final Abi abi;
    private final DataLayout layout;
    /** How the usual scalars cross a call. It is filled on demand, and a race only repeats work. */
    private final @Nullable Shape[] usual = new Shape[COLUMNS * (POINTER_ROW + 1 + FloatType.values().length)];

    /** @param plain for a usual scalar in one piece, its part as the result and at each early position, with no flag */
    @SuppressWarnings("ArrayRecordComponent")
    private record Shape(ValueType type, long pieces, int alignment, Part[] plain) {}

    /** A splitter for one target. It may be shared between threads. */
    public Splitter(Abi abi) {
        this.abi = abi;
        this.layout = abi.dataLayout();
    }

    /** The parts of a function's parameters. They do not include a hidden result pointer. */
    public List<Part> parameters(Signature signature) {
        return arguments(signature, List.of());
    }

    /** The parts of a call's arguments, where {@code unnamed} are the types that match the ellipsis. */
    public List<Part> arguments(Signature signature, List<Type> unnamed) {
        return listOf(split(signature, unnamed).parts());
    }

    /** The same under a convention in which no parameter may name its register. */
    Part[] unpinnedArguments(Signature signature, List<Type> unnamed) {
        Values values = split(signature, unnamed);
        int arguments = signature.type().parameters().size() + unnamed.size();
        if (values.sawPin || signature.attributes().parameterCount() > arguments) {
            ExplicitConvention.refuseHwreg(signature, abi);
        }
        return values.parts();
    }

    private Values split(Signature signature, List<Type> unnamed) {
        List<Type> named = signature.type().parameters();
        AttributeSet attributes = signature.attributes();
        int namedCount = named.size();
        int count = namedCount + unnamed.size();
        Values values = new Values(signature.convention(), false, count, Integer.MAX_VALUE);
        // LLVM drops empty arguments before it counts off the named ones, so each lets one more pass as named.
        int passed = 0;
        for (int i = 0; i < count; i++) {
            int before = values.count;
            Type type = i < namedCount ? named.get(i) : unnamed.get(i - namedCount);
            values.add(i, type, attributes.parameter(i), passed < namedCount ? 0 : ArgFlag.UNNAMED.mask());
            passed += values.count > before ? 1 : 0;
        }
        return values;
    }

    /** The parts of a result. Only the callee widens an extended one before it is split. */
    public List<Part> result(Signature signature, Site.Side side) {
        return listOf(result(signature, side, Integer.MAX_VALUE));
    }

    /** The same, where an aggregate's members end once there are {@code enough} parts. */
    Part[] result(Signature signature, Site.Side side, int enough) {
        Type type = signature.type().result();
        if (type == SpecialType.VOID) {
            return CCState.NO_PARTS;
        }
        Attributes attributes = signature.attributes().result();
        boolean extended = attributes.has(AttrKind.SEXT) || attributes.has(AttrKind.ZEXT);
        Values values = new Values(signature.convention(), extended && side == Site.Side.PROLOGUE, 1, enough);
        values.add(Origin.RESULT, type, attributes, 0);
        return values.parts();
    }

    /** The parts of the pointer that replaces a result too large for registers. */
    public List<Part> hiddenPointer() {
        Values values = new Values(CallingConv.C, false, 1, Integer.MAX_VALUE);
        values.add(Origin.HIDDEN_POINTER, PointerType.PTR, Attributes.EMPTY, ArgFlag.STRUCT_RETURN.mask());
        return listOf(values.parts());
    }

    private static List<Part> listOf(Part[] parts) {
        return new ArrayList<>(Arrays.asList(parts));
    }

    /** The row of {@link #usual} for a type, or -1. */
    @SuppressWarnings("EnumOrdinal") // It indexes a table in memory, as in EnumMap.
    private static int rowOf(Type type) {
        if (type instanceof IntegerType integer) {
            int logarithm = Integer.numberOfTrailingZeros(integer.bits());
            return integer.bits() == 1 << logarithm && logarithm < POINTER_ROW ? logarithm : -1;
        }
        if (type instanceof PointerType pointer) {
            return pointer.addressSpace() == 0 ? POINTER_ROW : -1;
        }
        return type instanceof FloatType format ? POINTER_ROW + 1 + format.ordinal() : -1;
    }

    /** The parts of one list, as they are found. */
    private final class Values {
        private final CallingConv convention;
        private final boolean widenIntegers;
        /** The column of {@link #usual}, or -1. */
        private final int column;

        private final int enough;
        private Part[] parts;
        private int count;
        private boolean sawPin;

        Values(CallingConv convention, boolean widenIntegers, int expected, int enough) {
            this.convention = convention;
            this.widenIntegers = widenIntegers;
            int widened = widenIntegers ? 1 : 0;
            this.column =
                    convention.equals(CallingConv.C) ? widened : convention.equals(CallingConv.FAST) ? 2 + widened : -1;
            this.enough = enough;
            this.parts = new Part[expected];
        }

        Part[] parts() {
            return count == parts.length ? parts : Arrays.copyOf(parts, count);
        }

        void add(int parameter, Type type, Attributes attributes, int mask) {
            int row = usualRow(type);
            Shape shape = row < 0 ? null : shapeOf(type, row);
            int position = parameter - Origin.RESULT;
            if (shape == null || position >= shape.plain().length) {
                ArgFlags flags = flagsOf(parameter, attributes, mask, 1);
                boolean isAggregate = type instanceof StructType || type instanceof ArrayType;
                addAt(parameter, isAggregate ? flags.within(type) : flags, type, 0);
            } else if (mask == 0 && attributes.isEmpty()) {
                append(shape.plain()[position]);
            } else {
                ArgFlags flags = flagsOf(parameter, attributes, mask, shape.alignment());
                append(new Part(shape.type(), flags, shape.plain()[position].origin()));
            }
        }

        private ArgFlags flagsOf(int parameter, Attributes attributes, int mask, int alignment) {
            ArgFlags flags = ArgFlags.of(parameter, attributes, mask, alignment, abi);
            sawPin |= flags.hwreg().isPresent();
            return flags;
        }

        private void addAt(int parameter, ArgFlags flags, Type type, long offset) {
            if (type instanceof StructType struct) {
                // Empty types may be nested and repeated without end, and have no parts.
                int fields = layout.size(struct) == 0 ? 0 : struct.fields().size();
                for (int i = 0; i < fields && count < enough; i++) {
                    addAt(parameter, flags, struct.fields().get(i), offset + layout.offset(struct, i));
                }
            } else if (type instanceof ArrayType array) {
                long stride = layout.size(array.element());
                for (long i = 0; stride > 0 && i < array.count() && count < enough; i++) {
                    addAt(parameter, flags, array.element(), offset + i * stride);
                }
            } else {
                addLeaf(parameter, flags, type, offset);
            }
        }

        private void addLeaf(int parameter, ArgFlags flags, Type type, long offset) {
            Shape shape = shapeOf(type, usualRow(type));
            requireRoom(shape.pieces());
            int pieces = (int) shape.pieces();
            for (int piece = 0; piece < pieces; piece++) {
                int split = pieces == 1
                        ? 0
                        : piece == 0 ? ArgFlag.SPLIT.mask() : piece == pieces - 1 ? ArgFlag.SPLIT_END.mask() : 0;
                append(new Part(
                        shape.type(),
                        flags.ofPiece(split, piece == 0 ? shape.alignment() : 1),
                        new Origin(parameter, type, offset, piece, pieces)));
            }
        }

        private void requireRoom(long more) {
            if (count + more > Limit.PARTS.maximum()) {
                throw new UnsupportedException("the signature " + Limit.PARTS.refusal());
            }
        }

        private void append(Part part) {
            requireRoom(1);
            if (count == parts.length) {
                parts = Arrays.copyOf(parts, 2 * count + 1);
            }
            parts[count++] = part;
        }

        private int usualRow(Type type) {
            return column < 0 ? -1 : rowOf(type);
        }

        private Shape shapeOf(Type type, int row) {
            Shape shape = row < 0 ? null : usual[COLUMNS * row + column];
            return shape == null ? newShape(type, row) : shape;
        }

        private Shape newShape(Type type, int row) {
            ValueType value = ValueType.of(type, layout);
            ValueType widened = widenIntegers && value.isInteger() ? abi.extendedResult(value) : value;
            Breakdown breakdown = abi.passAs(widened, convention);
            int alignment = abi.passingAlignment(type);
            Part[] plain = new Part[row >= 0 && breakdown.count() == 1 ? EARLY_POSITIONS : 0];
            ArgFlags flags = ArgFlags.NONE.ofPiece(0, alignment);
            for (int position = 0; position < plain.length; position++) {
                plain[position] =
                        new Part(breakdown.type(), flags, new Origin(position + Origin.RESULT, type, 0, 0, 1));
            }
            Shape shape = new Shape(breakdown.type(), breakdown.count(), alignment, plain);
            if (row >= 0) {
                usual[COLUMNS * row + column] = shape;
            }
            return shape;
        }
    }
}
