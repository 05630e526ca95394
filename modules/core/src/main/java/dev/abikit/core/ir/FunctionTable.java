package dev.abikit.core.ir;

import java.util.AbstractList;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;

/**
 * The functions of a module, together with what else is known of it. {@link IrModule}'s components are fixed, and a
 * second kind of module would let a caller of the first lose the flags that choose the ABI.
 */
final class FunctionTable extends AbstractList<IrFunction> implements RandomAccess {
    private final List<IrFunction> functions;
    final Map<String, String> flags;

    FunctionTable(List<IrFunction> functions, Map<String, String> flags) {
        this.functions = functions instanceof FunctionTable table ? table.functions : List.copyOf(functions);
        this.flags = Map.copyOf(flags);
    }

    static FunctionTable of(List<IrFunction> functions) {
        return functions instanceof FunctionTable table ? table : new FunctionTable(functions, Map.of());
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
