package dev.abikit.core.ctype;

import java.util.List;

/**
 * The type of a function.
 *
 * @param parameters those before any ellipsis, with arrays and functions already turned into pointers
 */
public record FunctionType(CType result, List<Parameter> parameters, boolean variadic) implements CType {
    public FunctionType {
        parameters = List.copyOf(parameters);
    }

    @Override
    public long size() {
        return 0;
    }

    @Override
    public int alignment() {
        return 1;
    }

    @Override
    public boolean isComplete() {
        return false;
    }

    @Override
    public String toString() {
        return declare("");
    }
}
