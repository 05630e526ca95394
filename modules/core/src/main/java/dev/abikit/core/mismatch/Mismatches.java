package dev.abikit.core.mismatch;

import dev.abikit.core.cc.ModuleAssigner;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.ctype.Prototype;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.ir.CallSite;
import dev.abikit.core.ir.IrFunction;
import dev.abikit.core.ir.IrModule;
import dev.abikit.core.ir.Symbol;
import dev.abikit.core.mismatch.Joined.Sighting;
import dev.abikit.core.mismatch.Transfer.FrontEnd;
import dev.abikit.core.mismatch.Use.Kind;
import dev.abikit.core.type.Name;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** Gathers the uses of functions from the headers and modules of one target. It belongs to one thread. */
public final class Mismatches {
    private final List<Joined> inOrder = new ArrayList<>();
    private final Map<String, Joined> external = new HashMap<>();

    /** No uses yet. */
    public Mismatches() {}

    /** Adds the declarations, definitions and calls of a module, which should have been read with its calls. */
    public Mismatches add(String file, IrModule module, ModuleAssigner assigner) {
        return add(file, module, assigner, symbol -> 0);
    }

    /** The same for text, given the line of each symbol. */
    public Mismatches add(String file, IrModule module, ModuleAssigner assigner, ToIntFunction<Symbol> lines) {
        // Of the common front ends, only Clang states the size of wchar_t.
        FrontEnd frontEnd = module.flags().containsKey("wchar_size") ? FrontEnd.CLANG : FrontEnd.OTHER;
        Set<Name> visible = new HashSet<>();
        for (int index = 0; index < module.functions().size(); index++) {
            if (!module.symbols().get(index).linkage().isLocal()) {
                visible.add(module.functions().get(index).name());
            }
        }
        Map<String, Joined> internal = new HashMap<>();
        for (int index = 0; index < module.functions().size(); index++) {
            IrFunction function = module.functions().get(index);
            if (function.isIntrinsic()) {
                continue;
            }
            Symbol symbol = module.symbols().get(index);
            Body body = new Body(assigner, function, frontEnd);
            Function<Name, Joined> joined = name -> join(body.key(name), visible.contains(name) ? external : internal);
            int line = lines.applyAsInt(symbol);
            Use own = new Use(symbol.isDefined() ? Kind.DEFINITION : Kind.DECLARATION, file, line, "");
            joined.apply(function.name()).add(new Sighting(own, () -> body.entry(symbol.isDefined())));
            Use use = new Use(Kind.CALL, file, line, function.name().toString());
            // The readers give repeated calls one object.
            Set<CallSite> seen = Collections.newSetFromMap(new IdentityHashMap<>());
            for (CallSite call : function.calls()) {
                if (call.callee().isPresent() && seen.add(call)) {
                    joined.apply(call.callee().get()).add(new Sighting(use, () -> body.call(call)));
                }
            }
        }
        return this;
    }

    /** Adds a C prototype of an external function, without any variable arguments. A line of 0 is unknown. */
    public Mismatches add(String file, int line, Prototype prototype, CPlacer placer) {
        String name =
                prototype.label().map(label -> SymbolNames.LITERAL + label).orElse(prototype.name());
        Use use = new Use(Kind.PROTOTYPE, file, line, "");
        join(SymbolNames.key(name, placer.abi().dataLayout()), external)
                .add(new Sighting(
                        use, () -> new CTransfers(placer).of(new Prototype(prototype.name(), prototype.type()))));
        return this;
    }

    /** Adds a C function whose prototype could not be read, so that it is not taken to agree. */
    public Mismatches addUnsupported(String file, int line, String name, String reason) {
        Use use = new Use(Kind.PROTOTYPE, file, line, "");
        join(name, external).add(new Sighting(use, () -> {
            throw new UnsupportedException(reason);
        }));
        return this;
    }

    private Joined join(String key, Map<String, Joined> scope) {
        return scope.computeIfAbsent(key, unseen -> {
            inOrder.add(new Joined(key));
            return inOrder.get(inOrder.size() - 1);
        });
    }

    /** One for each function that has more than one use, in order of first appearance. */
    public List<Verdict> verdicts() {
        return inOrder.stream()
                .filter(Joined::hasSeveralUses)
                .map(Joined::verdict)
                .toList();
    }
}
