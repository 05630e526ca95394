package dev.abikit.core.ctype;

import java.util.AbstractList;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;

/**
 * An immutable list of parameters with further facts about their function. This is how {@link FunctionType} and {@link
 * Prototype}, whose components are fixed, hold those facts.
 */
final class AnnotatedParameters extends AbstractList<Parameter> implements RandomAccess {
    private static final AnnotatedParameters PLAIN = new AnnotatedParameters(List.of(), Map.of(), true, "");

    final Map<String, String> conventions;
    final boolean prototyped;
    final String label;
    private final List<Parameter> parameters;

    AnnotatedParameters(List<Parameter> parameters, Map<String, String> conventions, boolean prototyped, String label) {
        this.parameters = List.copyOf(parameters);
        this.conventions = conventions;
        this.prototyped = prototyped;
        this.label = label;
    }

    /** An immutable copy that keeps any facts. */
    static List<Parameter> copyOf(List<Parameter> list) {
        return list instanceof AnnotatedParameters ? list : List.copyOf(list);
    }

    /** The facts of a list, which for an ordinary one are the defaults. */
    static AnnotatedParameters factsOf(List<Parameter> list) {
        return list instanceof AnnotatedParameters annotated ? annotated : PLAIN;
    }

    @Override
    public Parameter get(int index) {
        return parameters.get(index);
    }

    @Override
    public int size() {
        return parameters.size();
    }
}
