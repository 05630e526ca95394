package dev.abikit.core.cc;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.Validate;

/** Rules that are tried in order on each part, until one places it. Immutable. */
public final class Convention {
    private final List<Rule> rules;
    private final int reservedStack;
    private final RuleIndex index;

    private Convention(List<Rule> rules, int reservedStack) {
        this.rules = List.copyOf(rules);
        this.reservedStack = reservedStack;
        this.index = new RuleIndex(this.rules);
    }

    /** These rules, without those that {@link Rule.Builder#onlyIf} has switched off. */
    public static Convention of(Rule... rules) {
        List<Rule> enabled = new ArrayList<>();
        for (Rule rule : rules) {
            if (rule.enabled) {
                enabled.add(rule);
            }
        }
        return new Convention(enabled, 0);
    }

    /** These rules and then another convention's. The reserved stack is the larger of the two. */
    public Convention followedBy(Convention rest) {
        List<Rule> joined = new ArrayList<>(rules);
        joined.addAll(rest.rules);
        return new Convention(joined, Math.max(reservedStack, rest.reservedStack));
    }

    /** These rules, where the caller sets aside the first bytes of the argument area whatever it passes. */
    public Convention reserving(int stackBytes) {
        Validate.isTrue(stackBytes >= 0, "the reserved area cannot be negative");
        return new Convention(rules, stackBytes);
    }

    /** The bytes at the start of the argument area that no rule hands out. */
    public int reservedStack() {
        return reservedStack;
    }

    RuleIndex index() {
        return index;
    }
}
