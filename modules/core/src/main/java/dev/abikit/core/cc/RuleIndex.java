package dev.abikit.core.cc;

import dev.abikit.core.legal.ValueType;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The rules of a convention by the type that they accept, so that a part does not meet the others at all. */
final class RuleIndex {
    /** A rule, its position in the convention, and the next rule for the same type. */
    record Entry(Rule rule, int position, @Nullable Entry next) {}

    private record Chain(@Nullable Entry first) {}

    private final List<Rule> rules;
    /** Filled as types turn up. They are few, since each is one that a register holds. */
    private final ConcurrentHashMap<ValueType, Chain> byType = new ConcurrentHashMap<>();

    RuleIndex(List<Rule> rules) {
        this.rules = rules;
    }

    /** The first rule, from a position on, that accepts a type. */
    @Nullable
    Entry first(ValueType type, int from) {
        Chain chain = byType.get(type);
        Entry entry = (chain == null ? link(type) : chain).first();
        while (entry != null && entry.position() < from) {
            entry = entry.next();
        }
        return entry;
    }

    private Chain link(ValueType type) {
        Entry first = null;
        for (int position = rules.size() - 1; position >= 0; position--) {
            if (rules.get(position).accepts(type)) {
                first = new Entry(rules.get(position), position, first);
            }
        }
        Chain chain = new Chain(first);
        byType.put(type, chain);
        return chain;
    }
}
