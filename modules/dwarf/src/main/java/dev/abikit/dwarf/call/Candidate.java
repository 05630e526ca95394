package dev.abikit.dwarf.call;

import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.clower.Call;
import dev.abikit.core.clower.ValuePlacement;
import dev.abikit.core.ctype.FunctionType;
import dev.abikit.core.diag.UnsupportedException;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One way in which a function may have been declared and compiled, with its placement and what the file says to that.
 *
 * @param doubt how it differs from the likeliest way, as a clause that follows "whether"
 * @param evidence for each argument
 * @param oddities what the code does that this way would not explain. None of it is proof, so it only tells candidates apart.
 * @param popsInCode whether the function pops bytes, and its code has a return that pops just so many
 */
record Candidate(
        CPlacer platform,
        FunctionType type,
        String doubt,
        Call call,
        List<Evidence> evidence,
        Set<Object> oddities,
        boolean popsInCode) {
    /** How many arguments come before the first that the file contradicts. */
    int uncontradicted() {
        int first = evidence.indexOf(Evidence.CONTRADICTS);
        return first < 0 ? evidence.size() : first;
    }

    boolean isContradicted() {
        return uncontradicted() < evidence.size();
    }

    /** Whether the file speaks for this candidate against another, at the first argument where it speaks differently of them. */
    boolean beats(Candidate other) {
        if (uncontradicted() != other.uncontradicted()) {
            return uncontradicted() > other.uncontradicted();
        }
        for (int index = 0; index < uncontradicted(); index++) {
            if (evidence.get(index) != other.evidence.get(index)) {
                return evidence.get(index) == Evidence.CONFIRMS;
            }
        }
        return popsInCode == other.popsInCode
                ? oddities.size() < other.oddities.size() && other.oddities.containsAll(oddities)
                : popsInCode;
    }

    /** The refusal of a function for which this candidate cannot be ruled out. */
    UnsupportedException leftOpen() {
        return new UnsupportedException("the debug information does not say whether " + doubt
                + ", and the placement depends on that; the header settles it");
    }

    boolean hasResultInMemory() {
        return call.result().isPresent() && call.result().get().isIndirect();
    }

    /** Whether every value travels as it does with another candidate. */
    boolean agreesWith(Candidate other) {
        for (int index = 0; index < call.arguments().size(); index++) {
            if (!call.arguments().get(index).liesAt(other.call.arguments().get(index))) {
                return false;
            }
        }
        Optional<ValuePlacement> result = call.result();
        return call.frame().poppedBytes() == other.call.frame().poppedBytes()
                && (result.isEmpty() || result.get().liesAt(other.call.result().orElseThrow()));
    }
}
