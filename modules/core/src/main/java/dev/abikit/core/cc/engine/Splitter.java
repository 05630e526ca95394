package dev.abikit.core.cc.engine;

import dev.abikit.core.cc.Abi;
import dev.abikit.core.cc.ArgFlag;
import dev.abikit.core.cc.ArgFlags;
import dev.abikit.core.cc.LocInfo;
import dev.abikit.core.cc.Part;
import dev.abikit.core.cc.Part.Origin;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.guard.Limit;
import dev.abikit.core.ir.Signature;
import dev.abikit.core.legal.Breakdown;
import dev.abikit.core.legal.ValueType;
import dev.abikit.core.type.ArrayType;
import dev.abikit.core.type.DataLayout;
import dev.abikit.core.type.PointerType;
import dev.abikit.core.type.SpecialType;
import dev.abikit.core.type.StructType;
import dev.abikit.core.type.Type;
import java.util.ArrayList;
import java.util.List;

/** Breaks the values of one argument list or result into register-sized parts, or throws {@link UnsupportedException}. */
public final class Splitter {
    private final Abi abi;
    private final DataLayout layout;
    private final boolean widensIntegers;
    private final int enough;
    private final List<Part> parts;

    private Splitter(Abi abi, boolean widensIntegers, int enough, int values) {
        this.parts = new ArrayList<>(values);
        this.abi = abi;
        this.layout = abi.dataLayout();
        this.widensIntegers = widensIntegers;
        this.enough = enough;
    }

    /** The parts of a call's arguments, where {@code unnamed} are the types that match the ellipsis. */
    public static List<Part> arguments(Signature signature, List<Type> unnamed, Abi abi) {
        List<Type> named = signature.type().parameters();
        int count = named.size() + unnamed.size();
        Splitter splitter = new Splitter(abi, false, Integer.MAX_VALUE, count);
        // LLVM drops empty arguments before it counts off the named ones, so each lets one more pass as named.
        int passed = 0;
        for (int index = 0; index < count; index++) {
            int before = splitter.parts.size();
            Type type = index < named.size() ? named.get(index) : unnamed.get(index - named.size());
            ArgFlags flags = ArgFlags.of(index, signature.attributes().parameter(index), abi);
            splitter.addValue(index, type, passed < named.size() ? flags : flags.with(ArgFlag.UNNAMED));
            passed += splitter.parts.size() > before ? 1 : 0;
        }
        return splitter.parts;
    }

    /**
     * The parts of a result. Only the callee widens an extended result before it is split.
     *
     * @param enough the number of parts after which the rest of an aggregate's members are left out
     */
    public static List<Part> result(Signature signature, boolean isCall, int enough, Abi abi) {
        if (signature.type().result() == SpecialType.VOID) {
            return List.of();
        }
        ArgFlags flags = ArgFlags.of(Origin.RESULT, signature.attributes().result(), abi);
        Splitter splitter = new Splitter(abi, !isCall && LocInfo.extension(flags) != LocInfo.AEXT, enough, 2);
        splitter.addValue(Origin.RESULT, signature.type().result(), flags);
        return splitter.parts;
    }

    /** The parts of the pointer that replaces a result too large for registers. */
    public static List<Part> hiddenPointer(Abi abi) {
        Splitter splitter = new Splitter(abi, false, Integer.MAX_VALUE, 1);
        splitter.addValue(Origin.HIDDEN_POINTER, PointerType.PTR, ArgFlags.NONE.with(ArgFlag.STRUCT_RETURN));
        return splitter.parts;
    }

    private void addValue(int parameter, Type type, ArgFlags flags) {
        boolean isAggregate = type instanceof StructType || type instanceof ArrayType;
        addAt(parameter, isAggregate ? flags.within(type) : flags, type, 0);
    }

    private void addAt(int parameter, ArgFlags flags, Type type, long offset) {
        if (type instanceof StructType struct) {
            // Empty types may be nested and repeated without end, and have no parts.
            int fields = layout.size(struct) == 0 ? 0 : struct.fields().size();
            for (int i = 0; i < fields && parts.size() < enough; i++) {
                addAt(parameter, flags, struct.fields().get(i), offset + layout.offset(struct, i));
            }
        } else if (type instanceof ArrayType array) {
            long stride = layout.size(array.element());
            for (long i = 0; stride > 0 && i < array.count() && parts.size() < enough; i++) {
                addAt(parameter, flags, array.element(), offset + i * stride);
            }
        } else {
            addLeaf(parameter, flags, type, offset);
        }
    }

    private void addLeaf(int parameter, ArgFlags flags, Type type, long offset) {
        ValueType value = ValueType.of(type, layout);
        Breakdown breakdown = abi.passAs(widensIntegers && value.isInteger() ? abi.extendedResult(value) : value);
        if (parts.size() + breakdown.count() > Limit.PARTS.maximum()) {
            throw new UnsupportedException("the signature " + Limit.PARTS.refusal());
        }
        int pieces = (int) breakdown.count();
        for (int piece = 0; piece < pieces; piece++) {
            // A copy keeps its own alignment.
            ArgFlags own =
                    piece > 0 || flags.has(ArgFlag.BY_VALUE) ? flags : flags.withAlignment(abi.passingAlignment(type));
            if (pieces > 1 && (piece == 0 || piece == pieces - 1)) {
                own = own.with(piece == 0 ? ArgFlag.SPLIT : ArgFlag.SPLIT_END);
            }
            parts.add(new Part(breakdown.type(), own, new Origin(parameter, type, offset, piece, pieces)));
        }
    }
}
