package dev.abikit.core.clower;

import dev.abikit.core.cc.Abi;
import dev.abikit.core.cc.Assigner;
import dev.abikit.core.cc.Assignment;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Parameter;
import dev.abikit.core.ctype.Prototype;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.ir.CallSite;
import java.util.ArrayList;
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
        if (!lowering.compilers().contains(compiler)) {
            throw new UnsupportedException("this target follows "
                    + lowering.compilers().get(0).title() + ", and has no rules for " + compiler.title());
        }
        this.assigner = new Assigner(abi);
        this.lowering = lowering;
        this.compiler = compiler;
        this.model = lowering.dataModel(compiler);
    }

    /** The model with which the prototypes for this placer must be read or built. */
    public DataModel dataModel() {
        return model;
    }

    /** The configuration that this placer serves. */
    public Abi abi() {
        return assigner.abi();
    }

    /** Places a prototype, or says why that cannot be done. */
    public CAnswer answer(Prototype prototype) {
        try {
            return place(prototype);
        } catch (UnsupportedException refusal) {
            return new CAnswer.Unsupported(prototype.name(), refusal.reason());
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
            requireEveryByte(call.result().get(), "the result");
        }
        List<ValuePlacement> read = lowering.asRead(call, this::place);
        Map<Integer, ValuePlacement> misplaced = new HashMap<>();
        for (int index = 0; index < read.size(); index++) {
            requireEveryByte(read.get(index), "argument " + index);
            if (!read.get(index).liesAt(call.arguments().get(index))) {
                misplaced.put(index, call.arguments().get(index));
            }
        }
        return new CPlacement(prototype, model, read, call.result(), misplaced, call.stackSize());
    }

    private CPlacement place(Lowering lowered) {
        CallSite call = lowered.call();
        Assignment assignment = call.unnamed().isEmpty() ? assigner.assign(call.signature()) : assigner.assign(call);
        ByteMapper mapper = new ByteMapper(assignment, lowering, model);
        Prototype prototype = lowered.prototype();
        Optional<ValuePlacement> result = lowered.result().isEmpty()
                ? Optional.empty()
                : Optional.of(mapper.result(prototype.result(), lowered.result().get()));
        List<ValuePlacement> arguments = new ArrayList<>();
        for (Parameter argument : prototype.arguments()) {
            arguments.add(
                    mapper.nextArgument(argument.type(), lowered.arguments().get(arguments.size())));
        }
        return new CPlacement(prototype, model, arguments, result, Map.of(), assignment.stackSize());
    }

    private void requireEveryByte(ValuePlacement value, String role) {
        long lost = value.lostBytes();
        if (lost > 0) {
            throw new UnsupportedException(compiler.title() + " miscompiles this function: it loses " + lost
                    + (lost == 1 ? " byte of " : " bytes of ") + role);
        }
    }
}
