package dev.abikit.core.type;

import java.util.List;
import java.util.StringJoiner;

/** A result type and the types of the named parameters. */
public record FunctionType(Type result, List<Type> parameters, boolean variadic) implements Type {
    /** Copies the list. */
    public FunctionType {
        parameters = List.copyOf(parameters);
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", result + " (", ")");
        parameters.forEach(parameter -> text.add(parameter.toString()));
        return (variadic ? text.add("...") : text).toString();
    }
}
