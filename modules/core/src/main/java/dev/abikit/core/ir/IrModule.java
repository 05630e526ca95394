package dev.abikit.core.ir;

import dev.abikit.core.diag.Diagnostic;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The functions of a module, in its order, intrinsics included.
 *
 * @param triple the target triple, if the module states one
 * @param dataLayout the layout string, if the module states one; it helps to choose the ABI, whose layout placement uses
 * @param warnings what the reader had to leave out, such as the calls of a body that it could not follow
 */
public record IrModule(
        Optional<String> triple, Optional<String> dataLayout, List<IrFunction> functions, List<Diagnostic> warnings) {
    /** Copies the lists. */
    public IrModule {
        functions = FunctionTable.of(functions);
        warnings = List.copyOf(warnings);
    }

    /** The module's flags whose value is a string or an integer, such as {@code target-abi}. An integer is in decimal. */
    public Map<String, String> flags() {
        return FunctionTable.of(functions).flags;
    }

    /** The symbol of each function, in the same order. Unless a reader gave them, all are external declarations. */
    public List<Symbol> symbols() {
        return FunctionTable.of(functions).symbols;
    }

    /** This module with other flags. */
    public IrModule withFlags(Map<String, String> flags) {
        return new IrModule(triple, dataLayout, new FunctionTable(functions, symbols(), flags), warnings);
    }

    /** This module with other functions, and a symbol for each. */
    public IrModule withFunctions(List<IrFunction> others, List<Symbol> symbols) {
        return new IrModule(triple, dataLayout, new FunctionTable(others, symbols, flags()), warnings);
    }
}
