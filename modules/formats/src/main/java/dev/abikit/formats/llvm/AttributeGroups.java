package dev.abikit.formats.llvm;

import dev.abikit.core.attr.Attributes;
import dev.abikit.core.attr.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The groups {@code attributes #0 = { ... }} of a module, which follow the functions that use them. */
final class AttributeGroups {
    private final Cursor in;
    private final AttributeReader attributes;
    private final Map<Long, Attributes> byNumber = new HashMap<>();
    private final Map<Long, Integer> firstUses = new LinkedHashMap<>();

    /** A function's attributes as they are written: some inline, and others in groups. */
    record Uses(Attributes inline, List<Long> groups) {}

    /** The first mention of a group. */
    record Mention(long group, int offset) {}

    AttributeGroups(Cursor in, AttributeReader attributes) {
        this.in = in;
        this.attributes = attributes;
    }

    /** Reads what follows the keyword {@code attributes}. As in LLVM, a later definition replaces an earlier one. */
    void readDefinition() {
        in.expect('#');
        long number = in.unsigned(Integer.SIZE);
        in.expect('=');
        in.expect('{');
        byNumber.put(number, attributes.read(Position.FUNCTION));
        if (!in.accept('}')) {
            throw in.expected("an attribute or '}'");
        }
    }

    /** Reads the attributes after a parameter list. A {@code #} that no digit follows begins a debug record. */
    Uses readUses() {
        Attributes inline = attributes.read(Position.FUNCTION);
        List<Long> groups = new ArrayList<>();
        int end = in.offset();
        for (int use = in.tokenStart(); in.accept('#') && in.isAtDigit(); use = in.tokenStart()) {
            long number = in.unsigned(Integer.SIZE);
            groups.add(number);
            firstUses.putIfAbsent(number, use);
            inline = inline.merge(attributes.read(Position.FUNCTION));
            end = in.offset();
        }
        in.moveTo(end);
        return new Uses(inline, groups);
    }

    /** Returns all the attributes that a function has. An undefined group has none, as in LLVM. */
    Attributes resolve(Uses uses) {
        Attributes all = uses.inline();
        for (Long number : uses.groups()) {
            all = all.merge(byNumber.getOrDefault(number, Attributes.EMPTY));
        }
        return all;
    }

    boolean isEmpty() {
        return byNumber.isEmpty();
    }

    /** Returns the first mention of a group that is not defined. */
    Optional<Mention> firstUndefined() {
        for (Map.Entry<Long, Integer> use : firstUses.entrySet()) {
            if (!byNumber.containsKey(use.getKey())) {
                return Optional.of(new Mention(use.getKey(), use.getValue()));
            }
        }
        return Optional.empty();
    }
}
