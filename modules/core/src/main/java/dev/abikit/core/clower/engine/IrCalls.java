package dev.abikit.core.clower.engine;

import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.cc.Abi;
import dev.abikit.core.cc.Assignment;
import dev.abikit.core.cc.Part;
import dev.abikit.core.cc.Placement;
import dev.abikit.core.clower.Call;
import dev.abikit.core.clower.ValuePlacement;
import dev.abikit.core.clower.ValuePlacement.Copier;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ir.CallSite;
import dev.abikit.core.ir.Signature;
import dev.abikit.core.legal.ValueType;
import dev.abikit.core.machine.Register;
import dev.abikit.core.type.DataLayout;
import dev.abikit.core.type.Name;
import dev.abikit.core.type.SpecialType;
import dev.abikit.core.type.Type;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes the {@link Call} of a function or call of LLVM IR from its assignment. */
public final class IrCalls {
    private final DataLayout layout;
    private final PieceCutter cutter;
    private final ValueCollector collector;

    private IrCalls(Abi abi) {
        this.layout = abi.dataLayout();
        this.cutter = new PieceCutter(
                abi,
                layout.isBigEndian() ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN,
                layout.pointerBits() / Byte.SIZE,
                List::of);
        this.collector = new ValueCollector(cutter);
    }

    /** The call, whose arguments have these names by their index. */
    public static Call of(CallSite site, Map<Integer, Name> names, Assignment assignment, Abi abi) {
        IrCalls values = new IrCalls(abi);
        Signature signature = site.signature();
        List<Type> types = site.arguments();
        ValuePlacement[] arguments = new ValuePlacement[types.size()];
        for (int index = 0; index < arguments.length; index++) {
            Name name = names.get(index);
            arguments[index] =
                    values.argument(name == null ? "" : "%" + name, types.get(index), assignment.argument(index));
        }
        Type result = signature.type().result();
        return new Call(
                site.callee().isPresent() ? site.callee().get().text() : "",
                List.of(arguments),
                signature.type().parameters().size(),
                result == SpecialType.VOID
                        ? Optional.empty()
                        : Optional.of(values.result(CType.ofIr(result, abi.dataLayout()), assignment)),
                Map.of(),
                assignment.frame(),
                values.cutter.order(),
                wordSize(abi));
    }

    /** The widest integer that one register holds. An integer that takes a group of registers is several words. */
    private static int wordSize(Abi abi) {
        long widest = 0;
        for (ValueType integer : abi.legalTypes().integers()) {
            List<Register> holders = abi.legalTypes().registersFor(integer);
            widest = holders.isEmpty() || !holders.get(0).isGroup() ? Math.max(widest, integer.bytes()) : widest;
        }
        return widest == 0 ? abi.dataLayout().pointerBits() / Byte.SIZE : (int) widest;
    }

    private ValuePlacement argument(String name, Type declared, List<Placement> parts) {
        Type passed = parts.isEmpty()
                ? declared
                : parts.get(0).part().flags().attributes().type(AttrKind.BY_VAL).orElse(declared);
        return value(name, CType.ofIr(passed, layout), parts);
    }

    private ValuePlacement result(CType type, Assignment assignment) {
        if (!assignment.hasHiddenPointer()) {
            return value("", type, assignment.results());
        }
        addAll(assignment.argument(Part.Origin.HIDDEN_POINTER));
        return collector.finish("", type, Optional.of(new Indirection(type.alignment(), Optional.empty())), List.of());
    }

    private ValuePlacement value(String name, CType type, List<Placement> parts) {
        long size = addAll(parts);
        if (collector.isBehindOneAddress()) {
            Indirection copy = new Indirection((int) parts.get(0).copyAlignment(), Optional.of(Copier.CALLER));
            return collector.finish(name, type, Optional.of(copy), List.of());
        }
        if (!parts.isEmpty() && type.irType().orElseThrow().isScalar()) {
            collector.extend(parts.get(0), size, parts.get(0).extendedBits() / Byte.SIZE);
        }
        return collector.finish(name, type, Optional.empty(), List.of());
    }

    /** Returns how many bytes the parts hold. */
    private long addAll(List<Placement> parts) {
        long size = 0;
        for (int index = 0; index < parts.size(); index++) {
            Placement part = parts.get(index);
            collector.add(part, part.offset(), part.size());
            size += part.size();
        }
        return size;
    }
}
