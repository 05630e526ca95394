package dev.abikit.formats.llvm;

import dev.abikit.core.attr.AttrBuilder;
import dev.abikit.core.attr.AttributeSet;
import dev.abikit.core.attr.Attributes;
import dev.abikit.core.attr.Position;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The groups {@code attributes #0 = { ... }} of a module, which follow the functions that use them. */
final class AttributeGroups {
    private final Cursor in;
    private final AttributeReader attributes;
    private final Map<Long, Attributes> byNumber = new HashMap<>();
    private final Recent<String, Uses> bySpelling = new Recent<>();
    private final Map<Long, Integer> firstUses = new LinkedHashMap<>();

    /** A function's attributes as they are written: some inline, and others in groups. */
    final class Uses {
        private final Attributes inline;
        private final Set<Long> groups;
        private @Nullable AttributeSet resolved;

        private Uses(Attributes inline, Set<Long> groups) {
            this.inline = inline;
            this.groups = groups;
        }

        /** Returns a set with only these attributes, once the module has been read. An undefined group has none. */
        AttributeSet resolve() {
            if (resolved == null) {
                AttrBuilder all = inline.toBuilder();
                for (Long number : groups) {
                    all.addAll(byNumber.getOrDefault(number, Attributes.EMPTY));
                }
                resolved = AttributeSet.of(all.build(), Attributes.EMPTY, List.of());
            }
            return resolved;
        }
    }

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
        int start = in.tokenStart();
        AttrBuilder inline = attributes.read(Position.FUNCTION).toBuilder();
        Set<Long> groups = new LinkedHashSet<>();
        int end = in.offset();
        for (int use = in.tokenStart(); in.accept('#') && in.isAtDigit(); use = in.tokenStart()) {
            long number = in.unsigned(Integer.SIZE);
            groups.add(number);
            firstUses.putIfAbsent(number, use);
            inline.addAll(attributes.read(Position.FUNCTION));
            end = in.offset();
        }
        in.moveTo(end);
        return bySpelling.share(in.text(start, end), new Uses(inline.build(), groups));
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
