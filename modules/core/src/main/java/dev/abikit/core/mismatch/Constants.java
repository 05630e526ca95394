package dev.abikit.core.mismatch;

import dev.abikit.core.api.ApiConstant;
import dev.abikit.core.ctype.EnumType;
import dev.abikit.core.ctype.OpaqueType;
import dev.abikit.core.mismatch.Difference.Kind;
import dev.abikit.core.mismatch.Judge.Question;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Compares the enumerators and integer macros of two sides. */
final class Constants {
    private static final int LONGEST_LIST = 1024;

    /** A constant that only one side has, known by its value and by the last constant before it that both have. */
    private record Slot(String after, Optional<BigInteger> value) {}

    /** What holds for an enum as a whole. */
    private record Habits(String counter, boolean holdsVersions) {}

    private final TypePairs types;
    private final IdentityHashMap<EnumType, Habits> habits = new IdentityHashMap<>();
    private @Nullable Map<String, ApiConstant> provided;
    private @Nullable Map<String, ApiConstant> renamed;
    /** The provider's constants and then the user's, in order of name. */
    private @Nullable List<NavigableMap<String, ApiConstant>> sorted;

    Constants(TypePairs types) {
        this.types = types;
    }

    /** The provider's constants by name. */
    Map<String, ApiConstant> provided() {
        if (provided == null) {
            provided = byName(types.provider);
        }
        return provided;
    }

    static Map<String, ApiConstant> byName(Party side) {
        Map<String, ApiConstant> constants = new LinkedHashMap<>();
        side.api.constants().forEach(constant -> constants.putIfAbsent(constant.name(), constant));
        return constants;
    }

    /** The name of one of the user's enums, under which its enumerators are one finding. */
    String nameOf(EnumType enumeration) {
        return types.user
                .nameOf(enumeration)
                .orElseGet(() -> "enum {"
                        + enumeration.enumerators().keySet().stream()
                                .findFirst()
                                .orElse("") + ", ...}");
    }

    /** Compares one of the user's constants with the provider's, which is null if that is gone. */
    Node compare(@Nullable ApiConstant own, ApiConstant other) {
        String cause = other.enumeration().map(this::nameOf).orElse(other.name());
        String subject = other.enumeration().isPresent() ? cause + "." + other.name() : "the value";
        Use use = types.user.use(other.declaredAt());
        Node node = types.judge.node(cause, own == null ? use : types.provider.use(own.declaredAt()), use);
        for (ApiConstant side : own == null ? List.of(other) : List.of(own, other)) {
            if (side.type().canonical() instanceof OpaqueType unknown) {
                node.note(Kind.UNKNOWN, subject, unknown.reason());
                return node;
            }
        }
        BigInteger value = other.value().orElseThrow();
        if (own == null) {
            ApiConstant successor = renamed().get(other.name());
            node.add(gone(subject, other.name(), value, successor == null ? null : successor.name()));
        } else if (!isSame(own, other)) {
            node.add(changed(
                    subject, other.name(), own.value().orElseThrow(), own.enumeration(), value, other.enumeration()));
        }
        return node;
    }

    /** A language with no unsigned integers writes the same bits as a negative number. */
    private boolean isSame(ApiConstant own, ApiConstant other) {
        if (own.value().equals(other.value())) {
            return true;
        }
        BigInteger gap =
                own.value().orElseThrow().subtract(other.value().orElseThrow()).abs();
        return types.user.role == Use.Kind.SIGNLESS_BINDING
                && gap.equals(BigInteger.ONE.shiftLeft((int) other.type().size() * Byte.SIZE));
    }

    /** Compares the enumerators of two enums that lie at one place. */
    void compareEnums(Node at, String subject, EnumType own, EnumType other) {
        if (own.enumerators().isEmpty()) {
            return;
        }
        Map<BigInteger, String> fresh = new HashMap<>();
        own.enumerators().forEach((name, value) -> {
            if (!other.enumerators().containsKey(name)) {
                fresh.putIfAbsent(value, name);
            }
        });
        boolean areUnrelated = own.enumerators().keySet().stream().noneMatch(other.enumerators()::containsKey);
        other.enumerators().forEach((name, value) -> {
            String path = subject + "." + name;
            BigInteger now = own.enumerators().get(name);
            if (now != null && !now.equals(value)) {
                at.add(changed(path, name, now, Optional.of(own), value, Optional.of(other)));
            } else if (now == null
                    && types.asks(Question.UPGRADE)
                    && !provided().containsKey(name)) {
                at.add(gone(path, name, value, fresh.get(value)));
            }
        });
        if (types.asks(Question.UPGRADE) && areUnrelated && isStillAnEnum(other)) {
            at.add(Kind.CLASS, subject, own, other, "another enum has taken its place");
        } else if (types.asks(Question.UPGRADE) && !fresh.isEmpty()) {
            at.note(Kind.HARMLESS, subject, "it has new enumerators");
        }
    }

    private boolean isStillAnEnum(EnumType old) {
        return old.enumerators().keySet().stream()
                .map(provided()::get)
                .anyMatch(kept -> kept != null && kept.enumeration().isPresent());
    }

    private Conflict gone(String subject, String name, BigInteger value, @Nullable String successor) {
        Fact old = Fact.of(value.toString());
        return successor != null
                ? new Conflict(Kind.HARMLESS, subject, Fact.of(successor), Fact.of(name), "it is renamed")
                : new Conflict(unlessIgnored(Kind.MISSING, name), subject, Fact.NOTHING, old, "it is removed");
    }

    private Conflict changed(
            String subject,
            String name,
            BigInteger own,
            Optional<EnumType> ownEnum,
            BigInteger other,
            Optional<EnumType> otherEnum) {
        Fact now = Fact.of(own.toString());
        Fact before = Fact.of(other.toString());
        if (types.asks(Question.UPGRADE)) {
            if (Vocabulary.isVersion(name)
                    && otherEnum.map(each -> habitsOf(each).holdsVersions).orElse(true)) {
                return new Conflict(Kind.HARMLESS, subject, now, before, "it is a version number");
            }
            if (counts(name, ownEnum) && counts(name, otherEnum)) {
                return new Conflict(Kind.HARMLESS, subject, now, before, "it only counts the other enumerators");
            }
            if (ownEnum.isEmpty() && otherEnum.isEmpty() && endsLongerList(name, own, other)) {
                return new Conflict(Kind.HARMLESS, subject, now, before, "it only marks the end of a list of macros");
            }
        }
        return new Conflict(unlessIgnored(Kind.VALUE, name), subject, now, before, "the constant has another value");
    }

    /** Whether a macro has grown, and in both versions is named and placed as the end of the list of those with its prefix. */
    private boolean endsLongerList(String name, BigInteger own, BigInteger other) {
        if (own.compareTo(other) <= 0 || !Vocabulary.isEndOfList(name)) {
            return false;
        }
        if (sorted == null) {
            sorted = List.of(new TreeMap<>(provided()), new TreeMap<>(byName(types.user)));
        }
        return name.endsWith("_NEXT") || (topsList(name, own, sorted.get(0)) && topsList(name, other, sorted.get(1)));
    }

    private static boolean topsList(String name, BigInteger value, NavigableMap<String, ApiConstant> side) {
        String prefix = name.substring(0, name.lastIndexOf('_') + 1);
        List<BigInteger> list = side.subMap(prefix, prefix + Character.MAX_VALUE).values().stream()
                .filter(constant -> !constant.name().equals(name))
                .limit(LONGEST_LIST)
                .flatMap(constant -> constant.value().stream())
                .toList();
        return list.size() > 1 && isNext(Collections.max(list), value);
    }

    /** An end is the last value itself, or one more. */
    private static boolean isNext(BigInteger last, BigInteger end) {
        return end.equals(last) || end.equals(last.add(BigInteger.ONE));
    }

    private Kind unlessIgnored(Kind kind, String name) {
        return types.judge.ignores(name) ? Kind.ACCEPTED : kind;
    }

    private boolean counts(String name, Optional<EnumType> enumeration) {
        return enumeration.isPresent() && habitsOf(enumeration.get()).counter.equals(name);
    }

    private Habits habitsOf(EnumType enumeration) {
        return habits.computeIfAbsent(enumeration, unseen -> {
            List<String> names = new ArrayList<>(enumeration.enumerators().keySet());
            List<BigInteger> values = new ArrayList<>(enumeration.enumerators().values());
            int last = names.size() - 1;
            // Some enums end in a huge value that only forces their size.
            last -= last > 0 && values.get(last).bitLength() >= Integer.SIZE - 1 ? 1 : 0;
            String prefix = StringUtils.getCommonPrefix(names.toArray(String[]::new));
            boolean isCounter = last > 0
                    && Vocabulary.isCount(
                            names.get(last).substring(prefix.lastIndexOf('_') + 1),
                            isNext(values.get(last - 1), values.get(last)));
            return new Habits(isCounter ? names.get(last) : "", names.stream().allMatch(Vocabulary::isVersion));
        });
    }

    /** For each of the user's constants that was only renamed, the provider's: it has the value, and stands in the same place. */
    private Map<String, ApiConstant> renamed() {
        if (renamed == null) {
            Map<String, ApiConstant> used = byName(types.user);
            Map<Slot, ApiConstant> added = new HashMap<>();
            slots(provided(), used.keySet())
                    .forEach((name, slot) -> added.putIfAbsent(slot, provided().get(name)));
            Map<String, ApiConstant> found = new HashMap<>();
            slots(used, provided().keySet()).forEach((name, slot) -> {
                if (added.containsKey(slot)) {
                    found.put(name, added.get(slot));
                }
            });
            renamed = found;
        }
        return renamed;
    }

    private static Map<String, Slot> slots(Map<String, ApiConstant> side, Set<String> ofOtherSide) {
        Map<String, Slot> slots = new LinkedHashMap<>();
        Set<String> files = new HashSet<>();
        String after = "";
        for (ApiConstant constant : side.values()) {
            after = files.add(constant.declaredAt().file()) ? "" : after;
            if (ofOtherSide.contains(constant.name())) {
                after = constant.name();
            } else {
                slots.put(constant.name(), new Slot(after, constant.value()));
            }
        }
        return slots;
    }
}
