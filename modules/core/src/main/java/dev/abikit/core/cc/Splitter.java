package dev.abikit.core.cc;

import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.attr.Attributes;
import dev.abikit.core.cc.Part.Origin;
import dev.abikit.core.diag.Limit;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.ir.Signature;
import dev.abikit.core.legal.Breakdown;
import dev.abikit.core.legal.ValueType;
import dev.abikit.core.machine.Register;
import dev.abikit.core.type.ArrayType;
import dev.abikit.core.type.DataLayout;
import dev.abikit.core.type.PointerType;
import dev.abikit.core.type.SpecialType;
import dev.abikit.core.type.StructType;
import dev.abikit.core.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Breaks arguments and results into register-sized parts. It throws {@link UnsupportedException} where it cannot. */
public final class Splitter {
    private final Abi abi;
    private final DataLayout layout;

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
        Values values = new Values(false);
        // LLVM drops empty arguments before it counts off the named ones, so each lets one more pass as named.
        int passed = 0;
        for (int i = 0; i < named.size() + unnamed.size(); i++) {
            ArgFlags flags = argumentFlags(i, signature.attributes().parameter(i));
            Type type = i < named.size() ? named.get(i) : unnamed.get(i - named.size());
            int before = values.parts.size();
            values.add(i, type, 0, passed < named.size() ? flags : flags.with(ArgFlag.UNNAMED));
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
        ArgFlags flags = valueFlags(signature.attributes().result());
        Values values = new Values(side == Site.Side.PROLOGUE && LocInfo.extension(flags) != LocInfo.AEXT);
        values.add(Origin.RESULT, type, 0, flags);
        return values.parts;
    }

    /** The parts of the pointer that replaces a result too large for registers. */
    public List<Part> hiddenPointer() {
        Values values = new Values(false);
        values.add(Origin.HIDDEN_POINTER, PointerType.PTR, 0, ArgFlags.NONE.with(ArgFlag.STRUCT_RETURN));
        return values.parts;
    }

    private static ArgFlags valueFlags(Attributes attributes) {
        ArgFlags flags = ArgFlags.NONE.withAttributes(attributes);
        flags = attributes.has(AttrKind.SEXT) ? flags.with(ArgFlag.SIGN_EXTEND) : flags;
        flags = attributes.has(AttrKind.ZEXT) ? flags.with(ArgFlag.ZERO_EXTEND) : flags;
        return attributes.has(AttrKind.IN_REG) ? flags.with(ArgFlag.IN_REG) : flags;
    }

    ArgFlags argumentFlags(int index, Attributes attributes) {
        if (attributes.isEmpty()) {
            return ArgFlags.NONE;
        }
        if (attributes.has(AttrKind.IN_ALLOCA) || attributes.has(AttrKind.PREALLOCATED)) {
            throw new UnsupportedException(
                    "parameter " + index + " is inalloca or preallocated, which only x86 defines");
        }
        ArgFlags flags = valueFlags(attributes);
        flags = attributes.has(AttrKind.STRUCT_RET) ? flags.with(ArgFlag.STRUCT_RETURN) : flags;
        flags = attributes.has(AttrKind.NEST) ? flags.with(ArgFlag.NEST) : flags;
        Optional<Register> hwreg = ExplicitConvention.requested(index, attributes, abi.registers());
        flags = hwreg.isPresent() ? flags.withHwreg(hwreg.get()) : flags;
        Optional<Type> copied = attributes.type(AttrKind.BY_VAL);
        if (copied.isEmpty()) {
            return flags;
        }
        long alignment = attributes.integer(AttrKind.ALIGNMENT).orElse(layout.alignment(copied.get()));
        return flags.withByValue(layout.size(copied.get()))
                .withAlignment(attributes.integer(AttrKind.STACK_ALIGNMENT).orElse(alignment));
    }

    /** The parts of one list, as they are found. */
    private final class Values {
        private final List<Part> parts = new ArrayList<>();
        private final boolean widenIntegers;

        Values(boolean widenIntegers) {
            this.widenIntegers = widenIntegers;
        }

        void add(int parameter, Type type, long offset, ArgFlags flags) {
            if (type instanceof StructType struct) {
                // Empty types may be nested and repeated without end, and have no parts.
                int fields = layout.size(struct) == 0 ? 0 : struct.fields().size();
                for (int i = 0; i < fields; i++) {
                    add(parameter, struct.fields().get(i), offset + layout.offset(struct, i), flags);
                }
            } else if (type instanceof ArrayType array) {
                long stride = layout.size(array.element());
                for (long i = 0; stride > 0 && i < array.count(); i++) {
                    add(parameter, array.element(), offset + i * stride, flags);
                }
            } else {
                addLeaf(parameter, type, offset, flags);
            }
        }

        private void addLeaf(int parameter, Type type, long offset, ArgFlags flags) {
            ValueType value = ValueType.of(type, layout);
            Breakdown breakdown = abi.passAs(widenIntegers && value.isInteger() ? abi.extendedResult(value) : value);
            if (parts.size() + breakdown.count() > Limit.PARTS.maximum()) {
                throw new UnsupportedException("the signature " + Limit.PARTS.refusal());
            }
            int pieces = (int) breakdown.count();
            ArgFlags first = flags.has(ArgFlag.BY_VALUE) ? flags : flags.withAlignment(abi.passingAlignment(type));
            for (int piece = 0; piece < pieces; piece++) {
                ArgFlags own = piece == 0 ? first : flags;
                if (pieces > 1 && (piece == 0 || piece == pieces - 1)) {
                    own = own.with(piece == 0 ? ArgFlag.SPLIT : ArgFlag.SPLIT_END);
                }
                parts.add(new Part(breakdown.type(), own, new Origin(parameter, type, offset, piece, pieces)));
            }
        }
    }
}
