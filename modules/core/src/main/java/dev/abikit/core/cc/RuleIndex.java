package dev.abikit.core.cc;

import dev.abikit.core.legal.ValueType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules of a convention by the type that they accept, so that a part does not meet the others at all. */
final class RuleIndex {
    /** A rule, its position in the convention, and the next rule for the same type. */
    record Entry(Rule rule, int position, @Nullable Entry next) {}

    /** The rules for one type, and the other types of its bucket. */
    private record Chain(
            ValueType type, @Nullable Entry first, @Nullable Chain other) {}

    private static final int BUCKETS = 64;

    private final List<Rule> rules;

    /** Filled as types turn up, and a race only repeats work. They are few, since each is one that a register holds. */
    private final @Nullable Chain[] buckets = new Chain[BUCKETS];

    RuleIndex(List<Rule> rules) {
        this.rules = rules;
    }

    /** The first rule that accepts a type. */
    @Nullable
    Entry first(ValueType type) {
        int bucket = type.hashCode() & (BUCKETS - 1);
        Chain chain = buckets[bucket];
        while (chain != null && !chain.type().equals(type)) {
            chain = chain.other();
        }
        return (chain == null ? link(type, bucket) : chain).first();
    }

    /** The same among the rules that follow one. */
    @Nullable
    Entry firstAfter(Entry earlier, ValueType type) {
        Entry entry = first(type);
        while (entry != null && entry.position() <= earlier.position()) {
            entry = entry.next();
        }
        return entry;
    }

    private Chain link(ValueType type, int bucket) {
        Entry first = null;
        for (int position = rules.size() - 1; position >= 0; position--) {
            if (rules.get(position).accepts(type)) {
                first = new Entry(rules.get(position), position, first);
            }
        }
        Chain chain = new Chain(type, first, buckets[bucket]);
        buckets[bucket] = chain;
        return chain;
    }
}
