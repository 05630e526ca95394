package dev.abikit.core.ir;

import java.util.AbstractList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.RandomAccess;

/**
 * The functions of a module, together with what else is known of it. {@link IrModule}'s components are fixed, and a
 * second kind of module would let a caller of the first lose the flags that choose the ABI.
 */
final class FunctionTable extends AbstractList<IrFunction> implements RandomAccess {
    private final List<IrFunction> functions;
    final List<Symbol> symbols;
    final Map<String, String> flags;

    FunctionTable(List<IrFunction> functions, List<Symbol> symbols, Map<String, String> flags) {
        if (symbols.size() != functions.size()) {
            throw new IllegalArgumentException(
                    functions.size() + " functions cannot have " + symbols.size() + " symbols");
        }
        this.functions = functions instanceof FunctionTable table ? table.functions : List.copyOf(functions);
        this.symbols = List.copyOf(symbols);
        this.flags = Map.copyOf(flags);
    }

    static FunctionTable of(List<IrFunction> functions) {
        if (functions instanceof FunctionTable table) {
            return table;
        }
        Symbol declared = new Symbol(Linkage.EXTERNAL, false, OptionalInt.empty(), 0);
        return new FunctionTable(functions, Collections.nCopies(functions.size(), declared), Map.of());
    }

    @Override
    public IrFunction get(int index) {
        return functions.get(index);
    }

    @Override
    public int size() {
        return functions.size();
    }
}
