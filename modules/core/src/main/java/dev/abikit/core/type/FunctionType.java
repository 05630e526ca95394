package dev.abikit.core.type;

import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A result type and the types of the named parameters. */
public record FunctionType(Type result, List<Type> parameters, boolean variadic) implements Type {
    /** Copies the list, and refuses types that no value can have. */
    public FunctionType {
        parameters = List.copyOf(parameters);
        if (result instanceof FunctionType || result == SpecialType.LABEL || result == SpecialType.METADATA) {
            throw new IllegalArgumentException("a function cannot return the type " + result);
        }
        for (int index = 0; index < parameters.size(); index++) {
            Type parameter = parameters.get(index);
            if (!isParameterType(parameter)) {
                throw new IllegalArgumentException("a parameter cannot have the type " + parameter);
            }
        }
    }

    /** Whether a parameter can have this type, which is any but {@code void} and a function. */
    public static boolean isParameterType(Type type) {
        return type != SpecialType.VOID && !(type instanceof FunctionType);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FunctionType that
                && variadic == that.variadic
                && result.equals(that.result)
                && parameters.equals(that.parameters);
    }

    @Override
    public int hashCode() {
        return result.hashCode() * 31 + parameters.hashCode();
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", result + " (", ")");
        parameters.forEach(parameter -> text.add(parameter.toString()));
        return (variadic ? text.add("...") : text).toString();
    }
}
