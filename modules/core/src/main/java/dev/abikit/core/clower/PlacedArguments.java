package dev.abikit.core.clower;

import dev.abikit.core.cc.Frame;
import java.util.AbstractList;
import java.util.Optional;
import java.util.RandomAccess;

/** The arguments of a {@link CPlacement}. That record can gain no component, so they bring the facts of the whole call. */
final class PlacedArguments extends AbstractList<ValuePlacement> implements RandomAccess {
    final Optional<Frame> frame;
    final String symbol;
    private final ValuePlacement[] values;

    /** Keeps the array, which nothing may change afterwards. */
    PlacedArguments(ValuePlacement[] values, Optional<Frame> frame, String symbol) {
        this.values = values;
        this.frame = frame;
        this.symbol = symbol;
    }

    @Override
    public ValuePlacement get(int index) {
        return values[index];
    }

    @Override
    public int size() {
        return values.length;
    }
}
