package dev.abikit.core.cc;

import dev.abikit.core.cc.Action.Outcome;
import dev.abikit.core.machine.Register;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Collects the steps of a {@link CCState}. */
final class Trace {
    private final List<Step> steps = new ArrayList<>();
    private final List<Register> skipped = new ArrayList<>();
    private final List<Register> shadowed = new ArrayList<>();

    int size() {
        return steps.size();
    }

    void skipped(Register register) {
        skipped.add(register);
    }

    void shadowed(Register register) {
        shadowed.add(register);
    }

    /** The steps from {@code start} on belong to rules that this one delegated to: it precedes them, or undoes them. */
    void ruleEnded(int start, int valueNumber, Rule rule, Outcome outcome) {
        if (outcome != Outcome.DECLINED) {
            steps.add(start, new Step(valueNumber, rule.name(), skipped, shadowed));
        } else if (start < steps.size()) {
            steps.subList(start, steps.size()).clear();
        }
        skipped.clear();
        shadowed.clear();
    }

    List<Step> steps() {
        return Collections.unmodifiableList(steps);
    }
}
