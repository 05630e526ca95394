package dev.abikit.core.clower.engine;

import dev.abikit.core.cc.Abi;
import dev.abikit.core.cc.Assigner;
import dev.abikit.core.cc.Assignment;
import dev.abikit.core.cc.Part;
import dev.abikit.core.clower.CLowering;
import dev.abikit.core.clower.CPlacement;
import dev.abikit.core.clower.Call;
import dev.abikit.core.clower.Lowering;
import dev.abikit.core.clower.ValuePlacement;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Parameter;
import dev.abikit.core.ctype.Prototype;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.guard.PluginFault;
import dev.abikit.core.ir.CallSite;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Places the prototypes of one data model: lowers each, has the engine place its signature, and gathers the bytes. */
public final class CCalls {
    private final Assigner assigner;
    private final CLowering lowering;
    private final DataModel model;
    private final PieceCutter cutter;

    public CCalls(Abi abi, CLowering lowering, DataModel model) {
        this.assigner = new Assigner(abi);
        this.lowering = lowering;
        this.model = model;
        this.cutter = new PieceCutter(abi, model.byteOrder(), model.pointerSize(), lowering::describedAs);
    }

    /** Places a prototype, or throws {@link UnsupportedException} with the reason. */
    public CPlacement place(Prototype prototype) {
        Lowering lowered = InvisibleReferences.lower(prototype, lowering);
        CPlacement called = place(lowered);
        if (called.result().isPresent()) {
            requireEveryByte(
                    called.result().get(),
                    Part.Origin.RESULT,
                    lowered.result().orElseThrow().mayLose());
        }
        List<ValuePlacement> read = lowering.asRead(called, this::place);
        CPlacement placed = read.equals(called.arguments()) ? called : asRead(called, read);
        for (int index = 0; index < read.size(); index++) {
            requireEveryByte(
                    read.get(index),
                    index,
                    lowered.arguments().get(index).mayLose()
                            || placed.call().misplacedByCalls().containsKey(index));
        }
        return placed;
    }

    private CPlacement place(Lowering lowered) {
        Prototype prototype = lowered.prototype();
        CCompiler compiler = model.compiler();
        CallSite site = LoweredSignature.of(
                lowered, lowering.convention(prototype, compiler), lowering.functionAttributes(prototype, compiler));
        Assignment assignment =
                site.unnamed().isEmpty() ? assigner.assign(site.signature()) : assigner.assign(site, site.signature());
        CarrierWalk walk = new CarrierWalk(model, assignment, cutter);
        Optional<ValuePlacement> result = Optional.empty();
        if (lowered.result().isPresent()) {
            result = Optional.of(walk.result(
                    prototype.result(),
                    lowered.result().get(),
                    site.signature().type().result(),
                    assigner.abi().dataLayout()));
        }
        List<Parameter> declared = prototype.arguments();
        ValuePlacement[] arguments = new ValuePlacement[declared.size()];
        for (int index = 0; index < arguments.length; index++) {
            arguments[index] =
                    walk.argument(declared.get(index), lowered.arguments().get(index));
        }
        String symbol = prototype.label().isPresent() ? prototype.label().get() : lowering.symbol(prototype, compiler);
        return new CPlacement(
                prototype,
                new Call(
                        symbol,
                        List.of(arguments),
                        prototype.parameters().size(),
                        result,
                        Map.of(),
                        assignment.frame(),
                        model.byteOrder(),
                        model.wordSize()));
    }

    private static CPlacement asRead(CPlacement called, List<ValuePlacement> read) {
        Call call = called.call();
        Map<Integer, ValuePlacement> misplaced = new HashMap<>();
        for (int index = 0; index < read.size(); index++) {
            if (!read.get(index).liesAt(call.arguments().get(index))) {
                misplaced.put(index, call.arguments().get(index));
            }
        }
        return new CPlacement(
                called.prototype(),
                new Call(
                        call.symbol(),
                        read,
                        call.namedCount(),
                        call.result(),
                        misplaced,
                        call.frame(),
                        call.byteOrder(),
                        call.wordSize()));
    }

    /** A byte with no place is the compiler's fault where the lowering expects that, and otherwise the lowering's. */
    private void requireEveryByte(ValuePlacement value, int index, boolean compilersFault) {
        long lost = Pieces.lostBytes(value);
        if (lost > 0) {
            String loss = "loses " + lost + (lost == 1 ? " byte of " : " bytes of ")
                    + (index < 0 ? "the result" : "argument " + index);
            throw compilersFault
                    ? new UnsupportedException(model.compiler().title() + " miscompiles this function: it " + loss)
                    : PluginFault.of(lowering, new IllegalStateException("its C lowering " + loss));
        }
    }
}
