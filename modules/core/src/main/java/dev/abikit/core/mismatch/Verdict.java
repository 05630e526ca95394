package dev.abikit.core.mismatch;

import java.util.List;
import java.util.Optional;

/** Whether the uses of one function agree. */
public final class Verdict {
    /** The three outcomes. */
    public enum Outcome {
        /** Every use was placed, and none misunderstands the function. */
        AGREES,
        /** There is a difference. */
        DIFFERS,
        /** Some use cannot be placed, and the rest agree. */
        UNSUPPORTED
    }

    private final String symbol;
    private final List<Difference> differences;
    private final Optional<String> unsupported;

    Verdict(String symbol, List<Difference> differences, Optional<String> unsupported) {
        this.symbol = symbol;
        this.differences = List.copyOf(differences);
        this.unsupported = unsupported;
    }

    /** The symbol, without the prefix and the decoration of its platform. */
    public String symbol() {
        return symbol;
    }

    /** How the comparison came out. */
    public Outcome outcome() {
        return !differences.isEmpty()
                ? Outcome.DIFFERS
                : unsupported.isPresent() ? Outcome.UNSUPPORTED : Outcome.AGREES;
    }

    /** For each use that disagrees, the first difference in its arguments, and any in its result or its frame. */
    public List<Difference> differences() {
        return differences;
    }

    /** Why some use could not be placed. */
    public Optional<String> unsupported() {
        return unsupported;
    }
}
