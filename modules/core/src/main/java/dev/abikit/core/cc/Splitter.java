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
import org.jspecify.annotations.Nullable;

/** Breaks arguments and results into register-sized parts. It throws {@link UnsupportedException} where it cannot. */
public final class Splitter {
    /** The integers of 1 to 128 bits by their logarithm, then a pointer, then the floats. */
    private static final int POINTER_ROW = 8;

    /** The C convention and {@code fastcc}, each with integers as they are and widened. */
    private static final int COLUMNS = 4;

    /** The result, the hidden pointer and ten arguments. */
    private static final int EARLY_POSITIONS = 12;

    private static final List<FloatType> FLOATS = List.of(FloatType.values());

    private final Abi abi;
    private final DataLayout layout;
    /** How the usual scalars cross a call. It is filled on demand, and a race only repeats work. */
    private final @Nullable Shape[] usual = new Shape[COLUMNS * (POINTER_ROW + 1 + FLOATS.size())];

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
        return split(signature, unnamed).parts;
    }

    /** The same under a convention in which no parameter may name its register. */
    List<Part> unpinnedArguments(Signature signature, List<Type> unnamed) {
        Values values = split(signature, unnamed);
        if (values.sawPin) {
            ExplicitConvention.refuseHwreg(signature, abi);
        }
        return values.parts;
    }

    private Values split(Signature signature, List<Type> unnamed) {
        List<Type> named = signature.type().parameters();
        int count = named.size() + unnamed.size();
        Values values = new Values(signature.convention(), false, count);
        // LLVM drops empty arguments before it counts off the named ones, so each lets one more pass as named.
        int passed = 0;
        for (int i = 0; i < count; i++) {
            values.begin(i, signature.attributes().parameter(i), passed < named.size() ? 0 : ArgFlag.UNNAMED.mask());
            int before = values.parts.size();
            values.add(i < named.size() ? named.get(i) : unnamed.get(i - named.size()));
            passed += values.parts.size() > before ? 1 : 0;
        }
        return values;
    }

    /** The parts of a result. Only the callee widens an extended one before it is split. */
    public List<Part> result(Signature signature, Site.Side side) {
        return result(signature, side, Integer.MAX_VALUE);
    }

    /** The same, where an aggregate's members end once there are {@code enough} parts. */
    List<Part> result(Signature signature, Site.Side side, int enough) {
        Type type = signature.type().result();
        if (type == SpecialType.VOID) {
            return List.of();
        }
        Attributes attributes = signature.attributes().result();
        boolean extended = attributes.has(AttrKind.SEXT) || attributes.has(AttrKind.ZEXT);
        Values values = new Values(signature.convention(), extended && side == Site.Side.PROLOGUE, 1);
        values.enough = enough;
        values.begin(Origin.RESULT, attributes, 0);
        values.add(type);
        return values.parts;
    }

    /** The parts of the pointer that replaces a result too large for registers. */
    public List<Part> hiddenPointer() {
        Values values = new Values(CallingConv.C, false, 1);
        values.begin(Origin.HIDDEN_POINTER, Attributes.EMPTY, ArgFlag.STRUCT_RETURN.mask());
        values.add(PointerType.PTR);
        return values.parts;
    }

    /** The flags of an argument that is not split. */
    ArgFlags argumentFlags(int index, Attributes attributes) {
        Values values = new Values(CallingConv.C, false, 0);
        values.begin(index, attributes, 0);
        return values.flags(0, 1);
    }

    /** The row of {@link #usual} for a type, or -1. */
    private static int rowOf(Type type) {
        if (type instanceof IntegerType integer) {
            int logarithm = Integer.numberOfTrailingZeros(integer.bits());
            return integer.bits() == 1 << logarithm && logarithm < POINTER_ROW ? logarithm : -1;
        }
        if (type instanceof PointerType pointer) {
            return pointer.addressSpace() == 0 ? POINTER_ROW : -1;
        }
        return type instanceof FloatType format ? POINTER_ROW + 1 + FLOATS.indexOf(format) : -1;
    }

    /** The parts of one list, as they are found. */
    private final class Values {
        private final List<Part> parts;
        private final CallingConv convention;
        private final boolean widenIntegers;
        private int enough = Integer.MAX_VALUE;
        private boolean sawPin;

        // What holds for all parts of the argument in hand.
        private int parameter;
        private Attributes attributes = Attributes.EMPTY;
        private int mask;
        private long copySize;
        private long copyAlignment;
        private @Nullable Register hwreg;
        private @Nullable Type aggregate;

        Values(CallingConv convention, boolean widenIntegers, int expected) {
            this.parts = new ArrayList<>(expected);
            this.convention = convention;
            this.widenIntegers = widenIntegers;
        }

        void begin(int index, Attributes own, int moreFlags) {
            parameter = index;
            attributes = own;
            mask = moreFlags;
            copySize = 0;
            copyAlignment = 0;
            hwreg = null;
            if (!own.isEmpty()) {
                readAttributes();
            }
        }

        private void readAttributes() {
            if (attributes.has(AttrKind.IN_ALLOCA) || attributes.has(AttrKind.PREALLOCATED)) {
                throw new UnsupportedException(
                        "parameter " + parameter + " is inalloca or preallocated, which is not modelled");
            }
            mask |= maskIf(AttrKind.SEXT, ArgFlag.SIGN_EXTEND)
                    | maskIf(AttrKind.ZEXT, ArgFlag.ZERO_EXTEND)
                    | maskIf(AttrKind.IN_REG, ArgFlag.IN_REG)
                    | maskIf(AttrKind.STRUCT_RET, ArgFlag.STRUCT_RETURN)
                    | maskIf(AttrKind.NEST, ArgFlag.NEST);
            if (ExplicitConvention.isPinned(attributes)) {
                sawPin = true;
                hwreg = ExplicitConvention.requested(parameter, attributes, abi).orElse(null);
            }
            if (attributes.has(AttrKind.BY_VAL)) {
                Type copied = attributes.type(AttrKind.BY_VAL).orElseThrow();
                long alignment = attributes.integer(AttrKind.ALIGNMENT).orElse(abi.byValueAlignment(copied));
                mask |= ArgFlag.BY_VALUE.mask();
                copySize = layout.size(copied);
                copyAlignment = attributes.integer(AttrKind.STACK_ALIGNMENT).orElse(alignment);
            }
        }

        private int maskIf(AttrKind kind, ArgFlag flag) {
            return attributes.has(kind) ? flag.mask() : 0;
        }

        ArgFlags flags(int moreFlags, long alignment) {
            return new ArgFlags(
                    mask | moreFlags,
                    copyAlignment > 0 ? copyAlignment : alignment,
                    copySize,
                    hwreg,
                    attributes,
                    aggregate);
        }

        void add(Type type) {
            aggregate = type instanceof StructType || type instanceof ArrayType ? type : null;
            if (aggregate == null) {
                addLeaf(type, 0);
            } else {
                addAt(type, 0);
            }
        }

        private void addAt(Type type, long offset) {
            if (type instanceof StructType struct) {
                // Empty types may be nested and repeated without end, and have no parts.
                int fields = layout.size(struct) == 0 ? 0 : struct.fields().size();
                for (int i = 0; i < fields && parts.size() < enough; i++) {
                    addAt(struct.fields().get(i), offset + layout.offset(struct, i));
                }
            } else if (type instanceof ArrayType array) {
                long stride = layout.size(array.element());
                for (long i = 0; stride > 0 && i < array.count() && parts.size() < enough; i++) {
                    addAt(array.element(), offset + i * stride);
                }
            } else {
                addLeaf(type, offset);
            }
        }

        private void addLeaf(Type type, long offset) {
            Shape shape = shapeOf(type);
            if (parts.size() + shape.pieces() > Limit.PARTS.maximum()) {
                throw new UnsupportedException("the signature " + Limit.PARTS.refusal());
            }
            int position = parameter - Origin.RESULT;
            if (aggregate == null && position < shape.plain().length) {
                Part plain = shape.plain()[position];
                boolean bare = mask == 0 && attributes.isEmpty();
                parts.add(bare ? plain : new Part(shape.type(), flags(0, shape.alignment()), plain.origin()));
                return;
            }
            int pieces = (int) shape.pieces();
            for (int piece = 0; piece < pieces; piece++) {
                int split = pieces == 1
                        ? 0
                        : piece == 0 ? ArgFlag.SPLIT.mask() : piece == pieces - 1 ? ArgFlag.SPLIT_END.mask() : 0;
                parts.add(new Part(
                        shape.type(),
                        flags(split, piece == 0 ? shape.alignment() : 1),
                        new Origin(parameter, type, offset, piece, pieces)));
            }
        }

        private Shape shapeOf(Type type) {
            boolean fast = convention.equals(CallingConv.FAST);
            int row = fast || convention.equals(CallingConv.C) ? rowOf(type) : -1;
            int cell = COLUMNS * row + (fast ? 2 : 0) + (widenIntegers ? 1 : 0);
            Shape shape = row < 0 ? null : usual[cell];
            if (shape == null) {
                ValueType value = ValueType.of(type, layout);
                ValueType widened = widenIntegers && value.isInteger() ? abi.extendedResult(value) : value;
                Breakdown breakdown = abi.passAs(widened, convention);
                int alignment = abi.passingAlignment(type);
                Part[] plain = new Part[row >= 0 && breakdown.count() == 1 ? EARLY_POSITIONS : 0];
                ArgFlags flags = new ArgFlags(0, alignment, 0, null, Attributes.EMPTY, null);
                for (int position = 0; position < plain.length; position++) {
                    plain[position] =
                            new Part(breakdown.type(), flags, new Origin(position + Origin.RESULT, type, 0, 0, 1));
                }
                shape = new Shape(breakdown.type(), breakdown.count(), alignment, plain);
                if (row >= 0) {
                    usual[cell] = shape;
                }
            }
            return shape;
        }
    }
}
