package dev.abikit.core.mismatch;

import java.util.List;

/** Spells the way from a symbol to a difference. */
final class Paths {
    /** A longer path is cut, so that a report stays in proportion to its input. */
    static final int MOST_STEPS = 8;

    static final String CUT = "...";

    private Paths() {}

    static String join(String path, String step) {
        return path.isEmpty() ? step : step.isEmpty() ? path : path + " -> " + step;
    }

    static String join(List<String> steps) {
        return steps.stream().reduce("", Paths::join);
    }
}
