package dev.abikit.core.attr;

import java.util.List;

/** The attributes of a function, its result and its parameters. */
public record AttributeSet(Attributes function, Attributes result, List<Attributes> parameters) {
    public static final AttributeSet EMPTY = of(Attributes.EMPTY, Attributes.EMPTY, List.of());

    public static AttributeSet of(Attributes function, Attributes result, List<Attributes> parameters) {
        return new AttributeSet(function, result, List.copyOf(parameters));
    }

    public Attributes parameter(int index) {
        return index < parameters.size() ? parameters.get(index) : Attributes.EMPTY;
    }
}
