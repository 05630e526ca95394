package dev.abikit.core.cc;

import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.attr.Attributes;
import dev.abikit.core.cc.Part.Origin;
import dev.abikit.core.diag.Limit;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.ir.CallingConv;
import dev.abikit.core.ir.Signature;
import dev.abikit.core.legal.Breakdown;
import dev.abikit.core.legal.ValueType;
import dev.abikit.core.machine.Register;
import dev.abikit.core.type.ArrayType;
import dev.abikit.core.type.DataLayout;
import dev.abikit.core.type.FloatType;
import dev.abikit.core.type.IntegerType;
import dev.abikit.core.type.PointerType;
import dev.abikit.core.type.SpecialType;
import dev.abikit.core.type.StructType;
import dev.abikit.core.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Breaks arguments and results into register-sized parts. It throws {@link UnsupportedException} where it cannot. */
public final class Splitter {
    /** The integers of 1 to 128 bits by their logarithm, then a pointer, then the floats. */
    private static final int POINTER_ROW = 8;

    private static final List<FloatType> FLOATS = List.of(FloatType.values());

    private final Abi abi;
    private final DataLayout layout;
    /** How the usual scalars cross a call in the C convention. It is filled on demand, and a race only repeats work. */
    private final @Nullable Shape[] usual = new Shape[POINTER_ROW + 1 + FLOATS.size()];

    private record Shape(Breakdown breakdown, int alignment) {}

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
        List<Type> named = signature.type().parameters();
        int count = named.size() + unnamed.size();
        Values values = new Values(signature.convention(), false, count + 1);
        // LLVM drops empty arguments before it counts off the named ones, so each lets one more pass as named.
        int passed = 0;
        for (int i = 0; i < count; i++) {
            ArgFlags flags = argumentFlags(i, signature.attributes().parameter(i));
            Type type = i < named.size() ? named.get(i) : unnamed.get(i - named.size());
            int before = values.parts.size();
            values.add(i, type, passed < named.size() ? flags : flags.with(ArgFlag.UNNAMED));
            passed += values.parts.size() > before ? 1 : 0;
        }
        return values.parts;
    }

    /** The parts of a result. Only the callee widens an extended one before it is split. */
    public List<Part> result(Signature signature, Site.Side side) {
        Type type = signature.type().result();
        if (type == SpecialType.VOID) {
            return List.of();
        }
        Attributes attributes = signature.attributes().result();
        ArgFlags flags = new ArgFlags(valueMask(attributes), 1, 0, null, attributes, null);
        boolean widens = side == Site.Side.PROLOGUE && LocInfo.extension(flags) != LocInfo.AEXT;
        Values values = new Values(signature.convention(), widens, 2);
        values.add(Origin.RESULT, type, flags);
        return values.parts;
    }

    /** The parts of the pointer that replaces a result too large for registers. */
    public List<Part> hiddenPointer() {
        Values values = new Values(CallingConv.C, false, 1);
        values.add(Origin.HIDDEN_POINTER, PointerType.PTR, ArgFlags.NONE.with(ArgFlag.STRUCT_RETURN));
        return values.parts;
    }

    private static int valueMask(Attributes attributes) {
        return maskIf(attributes, AttrKind.SEXT, ArgFlag.SIGN_EXTEND)
                | maskIf(attributes, AttrKind.ZEXT, ArgFlag.ZERO_EXTEND)
                | maskIf(attributes, AttrKind.IN_REG, ArgFlag.IN_REG);
    }

    private static int maskIf(Attributes attributes, AttrKind kind, ArgFlag flag) {
        return attributes.has(kind) ? flag.mask() : 0;
    }

    ArgFlags argumentFlags(int index, Attributes attributes) {
        if (attributes.isEmpty()) {
            return ArgFlags.NONE;
        }
        if (attributes.has(AttrKind.IN_ALLOCA) || attributes.has(AttrKind.PREALLOCATED)) {
            throw new UnsupportedException(
                    "parameter " + index + " is inalloca or preallocated, which is not modelled");
        }
        int mask = valueMask(attributes)
                | maskIf(attributes, AttrKind.STRUCT_RET, ArgFlag.STRUCT_RETURN)
                | maskIf(attributes, AttrKind.NEST, ArgFlag.NEST);
        Register hwreg = ExplicitConvention.requested(index, attributes, abi).orElse(null);
        ArgFlags flags = new ArgFlags(mask, 1, 0, hwreg, attributes, null);
        Optional<Type> copied = attributes.type(AttrKind.BY_VAL);
        if (copied.isEmpty()) {
            return flags;
        }
        long alignment = attributes.integer(AttrKind.ALIGNMENT).orElse(abi.byValueAlignment(copied.get()));
        return flags.withByValue(layout.size(copied.get()))
                .withAlignment(attributes.integer(AttrKind.STACK_ALIGNMENT).orElse(alignment));
    }

    /** The row of {@link #usual} for a type, or -1. */
    private static int rowOf(Type type) {
        if (type instanceof IntegerType integer) {
            int logarithm = Integer.numberOfTrailingZeros(integer.bits());
            return integer.bits() == 1 << logarithm && logarithm < POINTER_ROW ? logarithm : -1;
        }
        if (type instanceof FloatType format) {
            return POINTER_ROW + 1 + FLOATS.indexOf(format);
        }
        return PointerType.PTR.equals(type) ? POINTER_ROW : -1;
    }

    /** The parts of one list, as they are found. */
    private final class Values {
        private final List<Part> parts;
        private final CallingConv convention;
        private final boolean widenIntegers;
        private @Nullable Type aggregate;

        Values(CallingConv convention, boolean widenIntegers, int expected) {
            this.parts = new ArrayList<>(expected);
            this.convention = convention;
            this.widenIntegers = widenIntegers;
        }

        void add(int parameter, Type type, ArgFlags flags) {
            aggregate = type instanceof StructType || type instanceof ArrayType ? type : null;
            addAt(parameter, type, 0, flags);
        }

        private void addAt(int parameter, Type type, long offset, ArgFlags flags) {
            if (type instanceof StructType struct) {
                // Empty types may be nested and repeated without end, and have no parts.
                int fields = layout.size(struct) == 0 ? 0 : struct.fields().size();
                for (int i = 0; i < fields; i++) {
                    addAt(parameter, struct.fields().get(i), offset + layout.offset(struct, i), flags);
                }
            } else if (type instanceof ArrayType array) {
                long stride = layout.size(array.element());
                for (long i = 0; stride > 0 && i < array.count(); i++) {
                    addAt(parameter, array.element(), offset + i * stride, flags);
                }
            } else {
                addLeaf(parameter, type, offset, flags);
            }
        }

        private void addLeaf(int parameter, Type type, long offset, ArgFlags flags) {
            Shape shape = shapeOf(type);
            if (parts.size() + shape.breakdown().count() > Limit.PARTS.maximum()) {
                throw new UnsupportedException("the signature " + Limit.PARTS.refusal());
            }
            int pieces = (int) shape.breakdown().count();
            for (int piece = 0; piece < pieces; piece++) {
                int split = pieces == 1
                        ? 0
                        : piece == 0 ? ArgFlag.SPLIT.mask() : piece == pieces - 1 ? ArgFlag.SPLIT_END.mask() : 0;
                long alignment = piece == 0 && !flags.has(ArgFlag.BY_VALUE) ? shape.alignment() : flags.alignment();
                parts.add(new Part(
                        shape.breakdown().type(),
                        flags.ofPart(split, alignment, aggregate),
                        new Origin(parameter, type, offset, piece, pieces)));
            }
        }

        private Shape shapeOf(Type type) {
            int row = convention.equals(CallingConv.C) && !widenIntegers ? rowOf(type) : -1;
            Shape shape = row < 0 ? null : usual[row];
            if (shape == null) {
                ValueType value = ValueType.of(type, layout);
                ValueType widened = widenIntegers && value.isInteger() ? abi.extendedResult(value) : value;
                shape = new Shape(abi.passAs(widened, convention), abi.passingAlignment(type));
                if (row >= 0) {
                    usual[row] = shape;
                }
            }
            return shape;
        }
    }
}
