package dev.abikit.core.clower;

import dev.abikit.core.cc.Frame;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Prototype;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Where every byte of a C function's arguments and result travels.
 *
 * @param model the data model, which also names the compiler that was followed
 * @param arguments one for each of {@link Prototype#arguments()}, where the function reads it
 * @param result absent for {@code void}
 * @param misplacedByCalls by index, the arguments that a fault of the compiler can make its own calls put elsewhere
 * @param stackSize the size of the argument area that a call sets up, with any reserved bytes and without rounding
 */
public record CPlacement(
        Prototype prototype,
        DataModel model,
        List<ValuePlacement> arguments,
        Optional<ValuePlacement> result,
        Map<Integer, ValuePlacement> misplacedByCalls,
        long stackSize)
        implements CAnswer {
    /** Copies the collections. */
    public CPlacement {
        arguments = arguments instanceof PlacedArguments ? arguments : List.copyOf(arguments);
        misplacedByCalls = Map.copyOf(misplacedByCalls);
    }

    /** What holds for the call as a whole, unless the target does not say. */
    public Optional<Frame> frame() {
        return arguments instanceof PlacedArguments placed ? placed.frame : Optional.empty();
    }

    /** The function's {@code asm} label, or else its name as its convention {@linkplain CLowering#symbol decorates} it. */
    public String symbol() {
        return arguments instanceof PlacedArguments placed ? placed.symbol : name();
    }

    @Override
    public String name() {
        return prototype.name();
    }
}
