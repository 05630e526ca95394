package dev.abikit.core.mismatch;

/** One way in which a use disagrees with the function as it really is. */
public final class Difference {
    private final Use function;
    private final Use other;
    private final Finding finding;

    /** The texts of the accessors below. */
    record Finding(String subject, String inFunction, String inOther, String consequence) {}

    Difference(Use function, Use other, Finding finding) {
        this.function = function;
        this.other = other;
        this.finding = finding;
    }

    /** The side that stands for the function: its definition, or else its prototype or first declaration. */
    public Use function() {
        return function;
    }

    /** The side that disagrees with it. */
    public Use other() {
        return other;
    }

    /** What they disagree on, such as {@code argument 1} or {@code the result}. */
    public String subject() {
        return finding.subject();
    }

    /** What the function has there, such as {@code i64 in rsi}. */
    public String inFunction() {
        return finding.inFunction();
    }

    /** What the other side has there. */
    public String inOther() {
        return finding.inOther();
    }

    /** What goes wrong, as one sentence with no capital or full stop. */
    public String consequence() {
        return finding.consequence();
    }

    @Override
    public String toString() {
        return other + " differs from " + function + " in " + subject() + ": " + consequence();
    }
}
