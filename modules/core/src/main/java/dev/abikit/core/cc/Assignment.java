package dev.abikit.core.cc;

import java.util.List;
import java.util.Optional;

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
        arguments = arguments instanceof Analysis ? arguments : List.copyOf(arguments);
        results = results instanceof Analysis ? results : List.copyOf(results);
    }

    /** What holds for the call as a whole, unless the target does not {@linkplain Abi#describe say}. */
    public Optional<Frame> frame() {
        return arguments instanceof Analysis analysis ? Optional.ofNullable(analysis.frame) : Optional.empty();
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
