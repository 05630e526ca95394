package dev.abikit.core.bitcode;

import dev.abikit.core.diag.Diagnostic;
import dev.abikit.core.diag.InputException;
import dev.abikit.core.ir.AbiFlag;
import dev.abikit.core.ir.CallSite;
import dev.abikit.core.ir.IrFunction;
import dev.abikit.core.ir.IrModule;
import dev.abikit.core.ir.Linkage;
import dev.abikit.core.ir.Symbol;
import dev.abikit.core.type.Name;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Makes one module of the several in a file, as a linker would. A split LTO unit declares in each half what the other
 * defines, often with a mock type, so a definition replaces a declaration. A second function that merely has the name
 * of another gains a suffix.
 */
final class ModuleJoiner {
    /** The rank of a definition that no other replaces. */
    private static final int STRONG = 3;

    private final List<IrFunction> functions = new ArrayList<>();
    private final List<Symbol> symbols = new ArrayList<>();
    private final Map<Name, Integer> places = new HashMap<>();

    /** The names that a local function must not take. */
    private final Set<Name> taken = new HashSet<>();

    private int suffix;

    private ModuleJoiner() {}

    static IrModule join(String source, List<IrModule> modules) {
        IrModule first = modules.get(0);
        var joiner = new ModuleJoiner();
        Map<String, String> flags = new HashMap<>();
        List<Diagnostic> warnings = new ArrayList<>();
        for (IrModule module : modules) {
            if (!module.triple().equals(first.triple()) || !abiFlags(module).equals(abiFlags(first))) {
                throw InputException.inFile(
                        source, "its modules are for different targets or ABIs; llvm-modextract can separate them");
            }
            module.flags().forEach(flags::putIfAbsent);
            warnings.addAll(module.warnings());
            joiner.reserveExternalNames(module);
        }
        modules.forEach(joiner::add);
        return new IrModule(first.triple(), first.dataLayout(), List.of(), warnings)
                .withFunctions(joiner.functions, joiner.symbols)
                .withFlags(flags);
    }

    private static List<String> abiFlags(IrModule module) {
        return AbiFlag.of(module).stream()
                .map(flag -> flag.key() + "=" + flag.value())
                .toList();
    }

    private void reserveExternalNames(IrModule module) {
        for (int i = 0; i < module.functions().size(); i++) {
            if (!isLocal(module, i)) {
                taken.add(module.functions().get(i).name());
            }
        }
    }

    private static boolean isLocal(IrModule module, int index) {
        return module.symbols().get(index).linkage().isLocal()
                || module.functions().get(index).name().isNumbered();
    }

    private void add(IrModule module) {
        Map<Name, Name> renamed = new HashMap<>();
        for (int i = 0; i < module.functions().size(); i++) {
            Name name = module.functions().get(i).name();
            Integer place = places.get(name);
            boolean clashes = isLocal(module, i)
                    ? !taken.add(name)
                    : place != null
                            && rank(symbols.get(place)) == STRONG
                            && rank(module.symbols().get(i)) == STRONG;
            if (clashes) {
                renamed.put(name, freshName(name));
            }
        }
        for (int i = 0; i < module.functions().size(); i++) {
            add(rename(module.functions().get(i), renamed), module.symbols().get(i));
        }
    }

    private void add(IrFunction function, Symbol symbol) {
        Integer place = places.putIfAbsent(function.name(), functions.size());
        if (place == null) {
            functions.add(function);
            symbols.add(symbol);
        } else if (rank(symbol) > rank(symbols.get(place))) {
            functions.set(place, function);
            symbols.set(place, symbol);
        }
    }

    private static int rank(Symbol symbol) {
        if (!symbol.isDefined()) {
            return 0;
        }
        return symbol.linkage() == Linkage.EXTERNAL ? STRONG : symbol.linkage() == Linkage.AVAILABLE_EXTERNALLY ? 1 : 2;
    }

    private Name freshName(Name name) {
        Name fresh;
        do {
            fresh = Name.of(name.text() + "." + ++suffix);
        } while (!taken.add(fresh));
        return fresh;
    }

    private static IrFunction rename(IrFunction function, Map<Name, Name> renamed) {
        List<CallSite> calls = new ArrayList<>();
        for (CallSite call : function.calls()) {
            Name callee = call.callee().isPresent() ? renamed.get(call.callee().get()) : null;
            calls.add(callee == null ? call : new CallSite(Optional.of(callee), call.signature(), call.unnamed()));
        }
        Name name = renamed.getOrDefault(function.name(), function.name());
        return new IrFunction(name, function.signature(), function.parameterNames(), calls);
    }
}
