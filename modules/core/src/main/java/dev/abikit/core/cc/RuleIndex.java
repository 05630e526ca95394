package dev.abikit.core.cc;

import dev.abikit.core.legal.ValueType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The rules of a convention by the parts that they can apply to, so that a part does not meet the others at all. */
final class RuleIndex {
    /** A rule, its position in the convention, and the next rule for the same kind of part. */
    record Entry(Rule rule, int position, @Nullable Entry next) {}

    /** The rules for one type: all of them, and those for a part that has none of the flags that any rule requires. */
    private record Chains(@Nullable Entry flagged, @Nullable Entry plain) {}

    private final Map<ValueType, Chains> byType = new HashMap<>();
    private final Chains otherTypes;
    /** Words are by far the commonest parts, so they are found without hashing. */
    private final Chains words;

    private final Chains doublewords;
    private final int requiredFlags;

    RuleIndex(List<Rule> rules) {
        int required = 0;
        for (Rule rule : rules) {
            required |= rule.requiredFlags;
            for (ValueType type : rule.types) {
                if (!byType.containsKey(type)) {
                    byType.put(type, chains(rules, type));
                }
            }
        }
        this.requiredFlags = required;
        this.otherTypes = chains(rules, null);
        this.words = byType.getOrDefault(ValueType.I32, otherTypes);
        this.doublewords = byType.getOrDefault(ValueType.I64, otherTypes);
    }

    private static Chains chains(List<Rule> rules, @Nullable ValueType type) {
        Entry flagged = null;
        Entry plain = null;
        for (int position = rules.size() - 1; position >= 0; position--) {
            Rule rule = rules.get(position);
            if (rule.types.isEmpty() || (type != null && rule.types.contains(type))) {
                flagged = new Entry(rule, position, flagged);
                plain = rule.requiredFlags == 0 ? new Entry(rule, position, plain) : plain;
            }
        }
        return new Chains(flagged, plain);
    }

    /** The first rule that may apply to such a part. */
    @Nullable
    Entry first(ValueType type, ArgFlags flags) {
        Chains chains = ValueType.I32.equals(type)
                ? words
                : ValueType.I64.equals(type) ? doublewords : byType.getOrDefault(type, otherTypes);
        return (flags.mask & requiredFlags) == 0 ? chains.plain() : chains.flagged();
    }

    /** The same among the rules after one that took effect, and so may have changed the part's type. */
    @Nullable
    Entry firstAfter(Entry previous, Candidate value) {
        Entry entry = first(value.locationType(), value.flags());
        while (entry != null && entry.position() <= previous.position()) {
            entry = entry.next();
        }
        return entry;
    }
}
