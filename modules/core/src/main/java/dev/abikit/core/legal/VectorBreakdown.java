package dev.abikit.core.legal;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds registers for a vector that none holds as it is.
 *
 * <p>LLVM treats the vector types that it has a name for apart from the rest: only for those does it ask the target
 * what to try. That is visible in where arguments go, so it is part of every ABI that LLVM defines.
 */
final class VectorBreakdown {
    /** Narrowest first. */
    private final List<ValueType> legal;

    private final Function<ValueType, VectorAction> preference;

    private final Function<ValueType, VectorAction> oneElementPreference;

    VectorBreakdown(
            List<ValueType> legal,
            Function<ValueType, VectorAction> preference,
            Function<ValueType, VectorAction> oneElementPreference) {
        this.legal = legal;
        this.preference = preference;
        this.oneElementPreference = oneElementPreference;
    }

    Breakdown breakDown(ValueType vector, LegalTypes types) {
        ValueType whole = singleRegister(vector);
        if (whole != null) {
            return new Breakdown(whole, 1);
        }
        int lanes = isPowerOfTwo(vector.count()) ? vector.count() : 1;
        while (lanes > 1 && !types.isLegal(vector.vector(lanes))) {
            lanes /= 2;
        }
        if (types.isLegal(vector.vector(lanes))) {
            return new Breakdown(vector.vector(lanes), vector.count() / lanes);
        }
        // An element that must be expanded is first rounded up to a power of two.
        ValueType element = vector.element();
        Breakdown each = types.breakDown(element);
        long words = Math.max(1, roundUp(element.elementBits()) / each.type().bits());
        return new Breakdown(each.type(), words).times(vector.count());
    }

    private @Nullable ValueType singleRegister(ValueType vector) {
        boolean named = NamedVectors.contains(vector);
        if (!isPowerOfTwo(vector.count())) {
            ValueType rounded = vector.vector(roundUp(vector.count()));
            if (named || vector.isInteger()) {
                return legal.contains(rounded) ? rounded : null;
            }
            return widened(vector);
        }
        VectorAction action = vector.count() == 1
                ? named ? oneElementPreference.apply(vector) : VectorAction.SPLIT
                : named ? preference.apply(vector) : VectorAction.PROMOTE;
        ValueType promoted = action == VectorAction.PROMOTE ? promoted(vector) : null;
        return promoted != null || action == VectorAction.SPLIT ? promoted : widened(vector);
    }

    private @Nullable ValueType promoted(ValueType vector) {
        for (ValueType candidate : legal) {
            if (vector.isInteger()
                    && candidate.isInteger()
                    && candidate.count() == vector.count()
                    && candidate.elementBits() > vector.elementBits()) {
                return candidate;
            }
        }
        return null;
    }

    private @Nullable ValueType widened(ValueType vector) {
        for (ValueType candidate : legal) {
            if (candidate.element().equals(vector.element()) && candidate.count() > vector.count()) {
                return candidate;
            }
        }
        return null;
    }

    private static boolean isPowerOfTwo(int number) {
        return Integer.bitCount(number) == 1;
    }

    private static int roundUp(int number) {
        return Integer.highestOneBit(2 * number - 1);
    }
}
