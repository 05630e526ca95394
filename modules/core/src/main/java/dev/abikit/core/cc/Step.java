package dev.abikit.core.cc;

import dev.abikit.core.machine.Register;
import java.util.List;

/**
 * A rule that took effect on a part.
 *
 * @param skipped the registers that it left empty, which no later part gets
 * @param shadowed the registers that it used up along with the part's own, because they stand for the same position
 */
public record Step(int valueNumber, String rule, List<Register> skipped, List<Register> shadowed) {
    /** Copies the lists. */
    public Step {
        skipped = List.copyOf(skipped);
        shadowed = List.copyOf(shadowed);
    }
}
