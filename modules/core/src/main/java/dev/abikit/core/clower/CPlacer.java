package dev.abikit.core.clower;

import dev.abikit.core.cc.Abi;
import dev.abikit.core.cc.Assigner;
import dev.abikit.core.cc.Assignment;
import dev.abikit.core.cc.Part;
import dev.abikit.core.cc.Placement;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Parameter;
import dev.abikit.core.ctype.Prototype;
import dev.abikit.core.diag.PluginFault;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.ir.CallSite;
import dev.abikit.core.ir.Signature;
import dev.abikit.core.type.StructType;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Places C prototypes for one configuration of a target and one compiler. It may be shared between threads. */
public final class CPlacer {
    private final Assigner assigner;
    private final CLowering lowering;
    private final CCompiler compiler;
    private final DataModel model;
    private final PieceCutter cutter;

    /** Follows the target's default compiler. */
    public CPlacer(Abi abi, CLowering lowering) {
        this(abi, lowering, lowering.compilers().get(0));
    }

    /**
     * Follows a chosen compiler.
     *
     * @throws UnsupportedException if it is not one of {@link CLowering#compilers()}
     */
    public CPlacer(Abi abi, CLowering lowering, CCompiler compiler) {
        this(modelOf(lowering, compiler), new Assigner(lowering.abi(abi, compiler)), lowering, compiler);
    }

    private CPlacer(DataModel model, Assigner assigner, CLowering lowering, CCompiler compiler) {
        this.assigner = assigner;
        this.lowering = lowering;
        this.compiler = compiler;
        this.model = model;
        this.cutter = new PieceCutter(lowering, model.byteOrder() == ByteOrder.BIG_ENDIAN);
    }

    private static DataModel modelOf(CLowering lowering, CCompiler compiler) {
        if (!lowering.compilers().contains(compiler)) {
            throw new UnsupportedException("this target follows "
                    + lowering.compilers().get(0).title() + ", and has no rules for " + compiler.title());
        }
        return lowering.dataModel(compiler);
    }

    /** This placer for a {@linkplain DataModel#toBuilder variant} of its model, as {@code -fshort-enums} makes one. */
    public CPlacer withDataModel(DataModel variant) {
        return new CPlacer(variant, assigner, lowering, compiler);
    }

    /** The model with which the prototypes for this placer must be read or built. */
    public DataModel dataModel() {
        return model;
    }

    /** The configuration that this placer serves. */
    public Abi abi() {
        return assigner.abi();
    }

    /** The target's rules for C. */
    public CLowering lowering() {
        return lowering;
    }

    /** Places a prototype, or says why that cannot be done. */
    public CAnswer answer(Prototype prototype) {
        try {
            return place(prototype);
        } catch (UnsupportedException refusal) {
            return new CAnswer.Unsupported(prototype.name(), refusal.reason());
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError failure) {
            return new CAnswer.Unsupported(
                    prototype.name(), PluginFault.of(lowering, failure).reason());
        }
    }

    /**
     * Places a prototype.
     *
     * @throws UnsupportedException with the reason, if that cannot be done
     */
    public CPlacement place(Prototype prototype) {
        CPlacement call = place(lowering.lower(prototype, compiler));
        if (call.result().isPresent()) {
            requireEveryByte(call.result().get(), Part.Origin.RESULT);
        }
        List<ValuePlacement> read = lowering.asRead(call, this::place);
        for (int index = 0; index < read.size(); index++) {
            requireEveryByte(read.get(index), index);
        }
        return read.equals(call.arguments()) ? call : asRead(call, read);
    }

    private CPlacement asRead(CPlacement call, List<ValuePlacement> read) {
        Map<Integer, ValuePlacement> misplaced = new HashMap<>();
        for (int index = 0; index < read.size(); index++) {
            if (!read.get(index).liesAt(call.arguments().get(index))) {
                misplaced.put(index, call.arguments().get(index));
            }
        }
        List<ValuePlacement> arguments =
                new PlacedArguments(read.toArray(ValuePlacement[]::new), call.frame(), call.symbol());
        return new CPlacement(call.prototype(), model, arguments, call.result(), misplaced, call.stackSize());
    }

    private CPlacement place(Lowering lowered) {
        Prototype prototype = lowered.prototype();
        CallSite call = lowered.call(
                lowering.convention(prototype, compiler), lowering.functionAttributes(prototype, compiler));
        Assignment assignment =
                call.unnamed().isEmpty() ? assigner.assign(call.signature()) : assigner.assign(call, call.signature());
        Operands operands = new Operands(assignment.arguments());
        Optional<ValuePlacement> result = Optional.empty();
        if (lowered.result().isPresent()) {
            Passing passing = assignment.hasHiddenPointer()
                    ? Passing.byAddress("the result does not fit the result registers", model)
                    : lowered.result().get();
            result = Optional.of(
                    passing.indirect()
                            ? operands.next(prototype.result(), passing, true)
                            : returned(prototype.result(), passing, call.signature(), assignment.results()));
        }
        List<Parameter> declared = prototype.arguments();
        ValuePlacement[] values = new ValuePlacement[declared.size()];
        for (int index = 0; index < values.length; index++) {
            values[index] = operands.next(
                    declared.get(index).type(), lowered.arguments().get(index), false);
        }
        Optional<String> label = prototype.label();
        List<ValuePlacement> arguments = new PlacedArguments(
                values, assignment.frame(), label.isPresent() ? label.get() : lowering.symbol(prototype, compiler));
        return new CPlacement(prototype, model, arguments, result, Map.of(), assignment.stackSize());
    }

    /** Several carriers of a result are the members of one struct. */
    private ValuePlacement returned(CType type, Passing passing, Signature signature, List<Placement> placements) {
        Collector collector = new Collector(cutter, model, passing);
        Carrier[] carriers = passing.carriers;
        int end = 0;
        long base = 0;
        for (int index = 0; index < carriers.length; index++) {
            long next = index + 1 == carriers.length
                    ? Long.MAX_VALUE
                    : abi().dataLayout().offset((StructType) signature.type().result(), index + 1);
            int start = end;
            while (end < placements.size()
                    && placements.get(end).part().origin().offset() < next) {
                end++;
            }
            collector.add(carriers[index], base, placements, start, end);
            base = next;
        }
        return new ValuePlacement(type, passing, model, collector, true);
    }

    /** The placements of a call's operands, of which each carrier is one. */
    private final class Operands {
        private final List<Placement> placements;
        private int operand;
        private int end;

        Operands(List<Placement> placements) {
            this.placements = placements;
            this.operand =
                    placements.isEmpty() ? 0 : Math.min(0, placements.get(0).parameter());
        }

        ValuePlacement next(CType type, Passing passing, boolean isResult) {
            Collector collector = new Collector(cutter, model, passing);
            for (int index = 0; index < passing.carriers.length; index++, operand++) {
                int start = end;
                while (end < placements.size() && placements.get(end).parameter() == operand) {
                    end++;
                }
                collector.add(passing.carriers[index], 0, placements, start, end);
            }
            return new ValuePlacement(type, passing, model, collector, isResult);
        }
    }

    private void requireEveryByte(ValuePlacement value, int index) {
        long lost = value.lostBytes();
        if (lost > 0) {
            String loss = "loses " + lost + (lost == 1 ? " byte of " : " bytes of ")
                    + (index < 0 ? "the result" : "argument " + index);
            throw value.isMiscompiled()
                    ? new UnsupportedException(compiler.title() + " miscompiles this function: it " + loss)
                    : PluginFault.of(lowering, new IllegalStateException("its C lowering " + loss));
        }
    }
}
