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
    private final Skipper skipper;
    private final AttributeReader attributes;
    private final Map<Long, Attributes> byNumber = new HashMap<>();
    private final Map<Long, Integer> sizes = new HashMap<>();
    private final Map<List<Long>, Attributes> unions = new HashMap<>();
    private final Recent<String, Uses> bySpelling = new Recent<>();
    private final Map<Long, Integer> firstUses = new LinkedHashMap<>();
    private final Uses none = new Uses(Attributes.EMPTY, Set.of());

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
                resolved = AttributeSet.of(inline.merge(unionOf(List.copyOf(groups))), Attributes.EMPTY, List.of());
            }
            return resolved;
        }
    }

    /** The first mention of a group. */
    record Mention(long group, int offset) {}

    AttributeGroups(Cursor in, Skipper skipper, AttributeReader attributes) {
        this.in = in;
        this.skipper = skipper;
        this.attributes = attributes;
    }

    /** Reads what follows the keyword {@code attributes}. As in LLVM, a later definition replaces an earlier one. */
    void readDefinition() {
        in.expect('#');
        long number = in.unsigned(Integer.SIZE);
        in.expect('=');
        in.expect('{');
        int start = in.offset();
        Attributes group = attributes.read(Position.FUNCTION);
        if (in.isAtOtherKeyword()) {
            AttrBuilder all = group.toBuilder();
            while (in.isAtOtherKeyword()) {
                skipper.skipKeywordAndValue();
                all.addAll(attributes.read(Position.FUNCTION));
            }
            group = all.build();
        }
        byNumber.put(number, group);
        sizes.put(number, in.offset() - start);
        if (!in.accept('}')) {
            throw in.expected("an attribute or '}'");
        }
    }

    /** Many functions name the same groups, and each may add attributes of its own. */
    private Attributes unionOf(List<Long> groups) {
        if (groups.size() == 1) {
            return byNumber.getOrDefault(groups.get(0), Attributes.EMPTY);
        }
        Attributes union = unions.get(groups);
        if (union == null) {
            // The largest group is shared rather than copied. Those before it go under it, and the rest over it.
            int largest = 0;
            for (int i = 1; i < groups.size(); i++) {
                largest =
                        sizes.getOrDefault(groups.get(i), 0) > sizes.getOrDefault(groups.get(largest), 0) ? i : largest;
            }
            union = groups.isEmpty()
                    ? Attributes.EMPTY
                    : copyOf(groups.subList(0, largest))
                            .merge(unionOf(List.of(groups.get(largest))))
                            .merge(copyOf(groups.subList(largest + 1, groups.size())));
            unions.put(groups, union);
        }
        return union;
    }

    private Attributes copyOf(List<Long> groups) {
        AttrBuilder all = new AttrBuilder();
        for (Long number : groups) {
            all.addAll(byNumber.getOrDefault(number, Attributes.EMPTY));
        }
        return all.build();
    }

    /**
     * Reads the attributes after a parameter list. A {@code #} that no digit follows begins a debug record. An unknown
     * keyword on the line of a global is passed over: those that decide where values travel stand on the values.
     */
    Uses readUses(boolean ofGlobal) {
        int start = in.tokenStart();
        Attributes first = attributes.read(Position.FUNCTION);
        if (first.isEmpty() && in.peek() != '#' && !ofGlobal) {
            in.moveTo(start);
            return none;
        }
        AttrBuilder inline = new AttrBuilder().addAll(first);
        Set<Long> groups = new LinkedHashSet<>();
        int end;
        while (true) {
            end = in.offset();
            int use = in.tokenStart();
            if (in.accept('#') && in.isAtDigit()) {
                long number = in.unsigned(Integer.SIZE);
                groups.add(number);
                firstUses.putIfAbsent(number, use);
            } else if (in.offset() == use && ofGlobal && isAtNewerAttribute()) {
                skipper.skipKeywordAndValue();
            } else {
                break;
            }
            inline.addAll(attributes.read(Position.FUNCTION));
        }
        in.moveTo(end);
        String spelling = in.text(start, end);
        Uses known = bySpelling.get(spelling);
        return known != null ? known : bySpelling.share(spelling, new Uses(inline.build(), groups));
    }

    private boolean isAtNewerAttribute() {
        return !in.isAtLineStart() && in.isAtOtherKeyword() && !GlobalProperties.isProperty(in.peekWord());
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
