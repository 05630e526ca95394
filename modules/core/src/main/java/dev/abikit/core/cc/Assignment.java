package dev.abikit.core.cc;

import java.util.List;

/**
 * Where every part of one function or call travels.
 *
 * @param arguments the hidden result pointer, if there is one, and then the arguments in order
 * @param results empty for {@code void}, and for a result that goes through the hidden pointer
 * @param stackSize the size of the argument area, with any reserved bytes and without rounding
 */
public record Assignment(List<Placement> arguments, List<Placement> results, long stackSize) implements Answer {
    /** Copies the lists. */
    public Assignment {
        arguments = List.copyOf(arguments);
        results = List.copyOf(results);
    }

    /** The places of one argument. A value of an empty type has none. */
    public List<Placement> argument(int index) {
        return arguments.stream()
                .filter(placement -> placement.parameter() == index)
                .toList();
    }

    /** Whether the result was too large for registers, so that the caller passes its address. */
    public boolean hasHiddenPointer() {
        return !arguments.isEmpty() && arguments.get(0).parameter() == Part.Origin.HIDDEN_POINTER;
    }
}
