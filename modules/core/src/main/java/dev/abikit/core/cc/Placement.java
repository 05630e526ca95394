package dev.abikit.core.cc;

import java.util.List;

/**
 * A part in its location.
 *
 * @param steps the rules that led here. Of several locations that share a part, the first has them.
 */
public record Placement(Part part, CCValAssign assign, List<Step> steps) {
    /** Copies the list. */
    public Placement {
        steps = List.copyOf(steps);
    }

    /** The index of the argument, or one of the constants of {@link Part.Origin}. */
    public int parameter() {
        return part.origin().parameter();
    }

    /** The register or stack slot. */
    public Location location() {
        return assign.location();
    }
}
