package dev.abikit.core.cc;

import dev.abikit.core.attr.Attributes;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.ir.CallSite;
import dev.abikit.core.ir.IrFunction;
import dev.abikit.core.ir.IrModule;
import dev.abikit.core.ir.Signature;
import dev.abikit.core.target.UnknownTargetException;
import dev.abikit.core.type.Name;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;

/** Answers for the functions of a module, each under its own CPU and features. It may be shared between threads. */
public final class ModuleAssigner {
    private final IrModule module;
    private final Function<Attributes, Abi> abiOfFunction;
    private final Map<Name, Signature> signatures = new HashMap<>();
    private final Map<Attributes, Assigner> assigners = new ConcurrentHashMap<>();
    private final RecentCalls recentCalls = new RecentCalls();

    /**
     * Prepares to answer for a module.
     *
     * @param abiOfFunction gives the configuration for a function's attributes, or throws {@link UnknownTargetException}
     */
    public ModuleAssigner(IrModule module, Function<Attributes, Abi> abiOfFunction) {
        this.module = module;
        this.abiOfFunction = abiOfFunction;
        for (IrFunction function : module.functions()) {
            signatures.put(function.name(), function.signature());
        }
    }

    /** The answers for every function but the intrinsics, in the module's order. */
    public List<FunctionAnswer> assignAll() {
        return module.functions().stream()
                .filter(function -> !function.isIntrinsic())
                .map(this::assign)
                .toList();
    }

    /** The answers for one function of the module. What cannot be placed is reported in them, not thrown. */
    public FunctionAnswer assign(IrFunction function) {
        List<FunctionAnswer.Call> calls = new ArrayList<>(function.calls().size());
        Assigner assigner;
        try {
            assigner = assigners.computeIfAbsent(
                    function.signature().attributes().function(),
                    attributes -> new Assigner(abiOfFunction.apply(attributes)));
        } catch (UnknownTargetException | UnsupportedException unknown) {
            Answer refusal = new Answer.Unsupported(String.valueOf(unknown.getMessage()));
            function.calls().forEach(call -> calls.add(new FunctionAnswer.Call(call, refusal)));
            return new FunctionAnswer(function, Optional.empty(), refusal, calls);
        }
        for (CallSite call : function.calls()) {
            calls.add(assign(call, assigner));
        }
        return new FunctionAnswer(
                function, Optional.of(assigner.abi()), answer(() -> assigner.assign(function.signature())), calls);
    }

    private FunctionAnswer.Call assign(CallSite site, Assigner assigner) {
        FunctionAnswer.Call call = recentCalls.find(site, assigner.abi());
        if (call == null) {
            Signature callee =
                    site.callee().isPresent() ? signatures.get(site.callee().get()) : null;
            call = new FunctionAnswer.Call(
                    site, answer(() -> callee == null ? assigner.assign(site) : assigner.assign(site, callee)));
            recentCalls.remember(call, assigner.abi());
        }
        return call;
    }

    private static Answer answer(Supplier<Assignment> assignment) {
        try {
            return assignment.get();
        } catch (UnsupportedException refusal) {
            return new Answer.Unsupported(refusal.reason());
        }
    }
}
