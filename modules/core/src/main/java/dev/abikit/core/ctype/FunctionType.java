package dev.abikit.core.ctype;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The type of a function.
 *
 * @param parameters those before any ellipsis, with arrays and functions already turned into pointers
 */
public record FunctionType(CType result, List<Parameter> parameters, boolean variadic) implements CType {
    public FunctionType {
        parameters = AnnotatedParameters.copyOf(parameters);
    }

    /**
     * The {@linkplain DataModel.Builder#conventions attributes that choose its calling convention}, in order of name.
     * Each maps to its argument: a number in decimal, a string without its quotes, or the empty string if it has none.
     * A type that is made from this one's {@link #parameters()} has them too.
     */
    public Map<String, String> conventions() {
        return AnnotatedParameters.factsOf(parameters).conventions;
    }

    /** This type with other {@link #conventions()}. */
    public FunctionType withConventions(Map<String, String> conventions) {
        Map<String, String> sorted = Collections.unmodifiableMap(new TreeMap<>(conventions));
        return new FunctionType(result, new AnnotatedParameters(parameters, sorted, hasPrototype(), ""), variadic);
    }

    /** Whether callers see the parameters' types. They do not after {@code f()} or an old-style definition. */
    public boolean hasPrototype() {
        return AnnotatedParameters.factsOf(parameters).prototyped;
    }

    /** This type as declared with an empty or old-style list. */
    public FunctionType withoutPrototype() {
        return new FunctionType(result, new AnnotatedParameters(parameters, conventions(), false, ""), variadic);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FunctionType that
                && result.equals(that.result)
                && parameters.equals(that.parameters)
                && variadic == that.variadic
                && hasPrototype() == that.hasPrototype()
                && conventions().equals(that.conventions());
    }

    @Override
    public int hashCode() {
        return Objects.hash(result, parameters, variadic, conventions());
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
