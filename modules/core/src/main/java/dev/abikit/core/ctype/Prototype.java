package dev.abikit.core.ctype;

import dev.abikit.core.diag.UnsupportedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A function whose arguments can be placed: every type that it passes or returns is complete and within the limits.
 *
 * @param variableArguments what one call passes after the ellipsis, already {@linkplain DataModel#promote promoted}
 */
public record Prototype(String name, FunctionType type, List<Parameter> variableArguments) {
    /** Throws {@link UnsupportedException} with the reason if an argument or the result cannot be passed by value. */
    public Prototype {
        variableArguments = AnnotatedParameters.copyOf(variableArguments);
        if (!type.variadic() && !variableArguments.isEmpty()) {
            throw new IllegalArgumentException("only a variadic function has variable arguments");
        }
        Extent total = type.result().canonical() == VoidType.VOID ? Extent.LEAF : measure(type.result());
        for (Parameter argument : concat(type.parameters(), variableArguments)) {
            total = total.beside(measure(argument.type()));
        }
        total.checkLimits();
    }

    /** A prototype with no variable arguments. */
    public Prototype(String name, FunctionType type) {
        this(name, type, List.of());
    }

    public CType result() {
        return type.result();
    }

    /** The parameters before any ellipsis. */
    public List<Parameter> parameters() {
        return type.parameters();
    }

    public boolean variadic() {
        return type.variadic();
    }

    /** See {@link FunctionType#conventions()}. It is empty for the target's default convention. */
    public Map<String, String> conventions() {
        return type.conventions();
    }

    /** The symbol that an {@code asm} label gives the function, which no platform decorates. */
    public Optional<String> label() {
        String label = AnnotatedParameters.factsOf(variableArguments).label;
        return label.isEmpty() ? Optional.empty() : Optional.of(label);
    }

    /** This function with an {@code asm} label. */
    public Prototype withLabel(String label) {
        return new Prototype(name, type, new AnnotatedParameters(variableArguments, Map.of(), true, label));
    }

    /** The parameters, then the variable arguments. */
    public List<Parameter> arguments() {
        return concat(type.parameters(), variableArguments);
    }

    /** The declaration, with the types of the variable arguments after the ellipsis. */
    @Override
    public String toString() {
        return Spelling.function(type, name, variableArguments);
    }

    private static List<Parameter> concat(List<Parameter> first, List<Parameter> second) {
        if (second.isEmpty()) {
            return first;
        }
        List<Parameter> both = new ArrayList<>(first);
        both.addAll(second);
        return List.copyOf(both);
    }

    private static Extent measure(CType value) {
        if (value.canonical() instanceof OpaqueType opaque) {
            throw new UnsupportedException(opaque.reason());
        }
        if (!value.isComplete() || value.canonical() instanceof ArrayType) {
            throw new UnsupportedException("'" + value + "' cannot be passed by value");
        }
        return Extent.of(value);
    }
}
