package dev.abikit.core.mismatch;

import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.Field;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.guard.Limit;
import dev.abikit.core.mismatch.Difference.Kind;
import dev.abikit.core.mismatch.Judge.Question;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Compares two types of which at least one is an aggregate. Members are matched by name where both sides use the name, so that a
 * swap is found, and otherwise by their place, at whatever depth the other side has them.
 */
final class Members {
    /** Instructions that fault on a misaligned address ask for at least this much. */
    private static final int FAULTING_ALIGNMENT = 16;

    private final TypePairs types;
    private final Parts parts = new Parts();

    Members(TypePairs types) {
        this.types = types;
    }

    void compare(Node at, String subject, CType own, CType other, Flow flow) {
        CType ownElement = Shapes.elementOf(own);
        CType otherElement = Shapes.elementOf(other);
        boolean areRecords = own.canonical() instanceof RecordType && other.canonical() instanceof RecordType;
        boolean isResized = own.isComplete() && other.isComplete() && own.size() != other.size();
        if (isResized && mayBeLaterVersion(own, other)) {
            at.note(
                    Kind.UNKNOWN,
                    subject,
                    other + " states its own size and is longer than " + own + ", so it may be a later version;"
                            + " its further members are not checked");
        } else if (isResized) {
            at.add(TypePairs.resized(subject, own, other));
        } else if (own.alignment() > other.alignment()
                && own.alignment() >= FAULTING_ALIGNMENT
                && types.asks(Question.UPGRADE)
                && isAlignmentStated(own, other)) {
            at.add(new Conflict(Kind.ALIGNMENT, subject, aligned(own), aligned(other), "the alignment is stricter"));
        }
        if (types.asks(Question.UPGRADE)
                && own.canonical() instanceof RecordType first
                && other.canonical() instanceof RecordType second) {
            CppClasses.compare(at, subject, first, second);
        }
        if (types.asks(Question.FIT) && (carries(own, other) || carries(other, own))) {
            return;
        }
        if (ownElement != null && otherElement != null && areCutAlike(ownElement, otherElement, own, other)) {
            types.compare(at, subject + "[]", ownElement, otherElement, flow);
        } else if (areRecords || !isResized) {
            new Matching(at, subject, own, other, flow).run();
        }
    }

    /** A struct that begins with its own size lets one function take several versions of it, each extending the one before. */
    private boolean mayBeLaterVersion(CType own, CType other) {
        return types.asks(Question.FIT)
                && own.canonical() instanceof RecordType record
                && other.canonical() instanceof RecordType
                && !record.isUnion()
                && other.size() > own.size()
                && !record.fields().isEmpty()
                && Shapes.isInteger(record.fields().get(0).type())
                && Vocabulary.isOwnSize(record.fields().get(0).name());
    }

    private static long endOfMembers(CType record) {
        return membersOf(record).values().stream()
                .mapToLong(member -> member.bitOffset() + member.bitSize())
                .max()
                .orElse(0);
    }

    /** An alignment that was inferred from debug information may be too high, so it is held only against another such. */
    private static boolean isAlignmentStated(CType own, CType other) {
        return !(own.canonical() instanceof RecordType record && record.isAlignmentInferred())
                || (other.canonical() instanceof RecordType earlier && earlier.isAlignmentInferred());
    }

    private static boolean isUnion(CType type) {
        return type.canonical() instanceof RecordType record && record.isUnion();
    }

    /** A record keeps the map that it is asked for, which for many small records would double the memory. */
    private static Map<String, Field> membersOf(CType type) {
        Map<String, Field> members = new LinkedHashMap<>();
        if (type.canonical() instanceof RecordType record) {
            for (Field field : record.fields()) {
                if (field.name().isEmpty()) {
                    return record.members();
                }
                members.putIfAbsent(field.name(), field);
            }
        }
        return members;
    }

    private static Fact aligned(CType type) {
        return new Fact(type + " aligned to " + type.alignment(), Optional.of(type));
    }

    /** Arrays of as many dimensions are compared by their elements. An array and a flat copy of it are compared by place. */
    private static boolean areCutAlike(CType ownElement, CType otherElement, CType own, CType other) {
        return (Shapes.elementOf(ownElement) == null) == (Shapes.elementOf(otherElement) == null)
                || own.size() != other.size()
                || own.size() == 0;
    }

    /** A binding may hold what it does not look into as bytes, and several members as one integer. */
    private static boolean carries(CType carrier, CType carried) {
        if (Shapes.isByteArray(carrier)) {
            return carrier.isComplete() && Shapes.elementOf(carried) == null;
        }
        return Shapes.isInteger(carrier)
                && carried.canonical() instanceof RecordType record
                && record.members().size() > 1;
    }

    /** One pair of types, whose members are being matched. */
    private final class Matching {
        private final Node at;
        private final String subject;
        private final CType own;
        private final CType other;
        private final Flow flow;
        private final Map<String, Field> ownMembers;
        private final Map<String, Field> otherMembers;
        private final Set<String> matched = new HashSet<>();
        private long steps;

        Matching(Node at, String subject, CType own, CType other, Flow flow) {
            this.at = at;
            this.subject = subject;
            this.own = own;
            this.other = other;
            this.flow = flow;
            this.ownMembers = membersOf(own);
            this.otherMembers = membersOf(other);
        }

        void run() {
            if (!(other.canonical() instanceof RecordType record)) {
                matchByPlace(subject, Parts.whole(other));
                return;
            }
            long end = mayBeLaterVersion(own, other) ? endOfMembers(own) : Long.MAX_VALUE;
            for (Field member : otherMembers.values()) {
                if (member.bitOffset() < end || ownMembers.containsKey(member.name())) {
                    match(subject + "." + member.name(), member, ownMembers.get(member.name()));
                }
            }
            for (Field member : ownMembers.values()) {
                if (!otherMembers.containsKey(member.name())) {
                    checkExtra(subject + "." + member.name(), member, record);
                }
            }
        }

        private void match(String path, Field member, @Nullable Field namesake) {
            if (Vocabulary.isReserved(member.name())
                    && (namesake == null || !Parts.coincide(namesake, member) || Shapes.isAggregate(member.type()))) {
                return;
            }
            if (namesake == null && wrapsNamesakes(member)) {
                Parts.of(member).forEach(part -> match(path + "." + part.name(), part, ownMembers.get(part.name())));
            } else if (namesake == null) {
                matchByPlace(path, member);
            } else {
                compareNamesakes(path, namesake, member);
            }
        }

        /** Few languages have anonymous unions, so a binding gives one a name. */
        private boolean wrapsNamesakes(Field member) {
            return types.asks(Question.FIT)
                    && member.type().canonical() instanceof RecordType union
                    && union.isUnion()
                    && !union.members().isEmpty()
                    && ownMembers.keySet().containsAll(union.members().keySet());
        }

        private void compareNamesakes(String path, Field ownMember, Field member) {
            if (ownMember.bitOffset() != member.bitOffset()) {
                add(Kind.OFFSET, path, Fact.of(ownMember), member, "the member lies elsewhere");
            }
            if (!ownMember.isBitField() && !member.isBitField()) {
                types.compare(at, path, ownMember.type(), member.type(), flow);
                types.noteSpelling(at, path, ownMember.type(), member.type());
            } else if (ownMember.bitSize() != member.bitSize()) {
                add(Kind.SIZE, path, Fact.of(ownMember), member, "the width differs");
            } else if (!Shapes.classOf(ownMember.type()).equals(Shapes.classOf(member.type()))) {
                add(Kind.CLASS, path, Fact.of(ownMember), member, "the same bytes mean something else");
            } else if (ownMember.type().size() == member.type().size()) {
                types.compare(at, path, ownMember.type(), member.type(), flow);
            }
        }

        /** A new version may take padding over. A binding must not take a member for padding, but may omit one of a union. */
        private void checkExtra(String path, Field member, RecordType record) {
            if (types.asks(Question.UPGRADE)) {
                at.add(new Conflict(Kind.HARMLESS, path, Fact.of(member), Fact.NOTHING, "the name is new"));
            } else if (!parts.overlaps(record, member)
                    && member.bitSize() > 0
                    && !member.isBitField()
                    && !Vocabulary.isReserved(member.name())) {
                at.add(new Conflict(Kind.MISSING, path, Fact.of(member), Fact.NOTHING, "one side lacks the member"));
            }
        }

        /** Looks for a part of the same extent, and failing that, for each of the member's own parts. */
        private void matchByPlace(String path, Field member) {
            Deque<Field> pending = new ArrayDeque<>(List.of(member));
            while (!pending.isEmpty()) {
                Field wanted = pending.removeLast();
                Optional<Field> found = counterpart(wanted);
                if (found.isPresent() && Parts.coincide(found.get(), wanted) && !isSetAside(found.get())) {
                    matched.add(found.get().name());
                    compareNamesakes(path, found.get(), wanted);
                } else if (found.isPresent() && isNamesake(found.get(), wanted)) {
                    compareNamesakes(path, found.get(), wanted);
                } else if (Shapes.isAggregate(wanted.type()) && !needsNoCounterpart(wanted, found)) {
                    Parts.of(wanted).stream()
                            .filter(part -> !Vocabulary.isReserved(part.name()))
                            .forEach(pending::add);
                } else if (!needsNoCounterpart(wanted, found)) {
                    add(
                            found.isEmpty() ? Kind.MISSING : Kind.SIZE,
                            path,
                            found.map(Fact::of).orElse(Fact.NOTHING),
                            wanted,
                            found.isEmpty() ? "one side lacks the member" : "the bytes are divided otherwise");
                    return;
                }
            }
        }

        private boolean isSetAside(Field part) {
            return Vocabulary.isReserved(part.name());
        }

        private boolean isNamesake(Field part, Field wanted) {
            return !wanted.name().isEmpty() && part.name().equals(wanted.name());
        }

        private boolean needsNoCounterpart(Field wanted, Optional<Field> found) {
            if (wanted.bitSize() == 0 || found.filter(this::isSetAside).isPresent()) {
                return true;
            }
            // Few languages have bit-fields, so a binding holds them in an integer or in bytes.
            return types.asks(Question.FIT)
                    && (Shapes.isByteArray(wanted.type())
                            || found.filter(part ->
                                            part.isBitField() != wanted.isBitField() || Shapes.isByteArray(part.type()))
                                    .isPresent());
        }

        /** The provider's part with just the extent of one, or with its name, or else the innermost part that holds its start. */
        private Optional<Field> counterpart(Field wanted) {
            Field whole = Parts.whole(own);
            boolean standsForAll = !(own.canonical() instanceof RecordType)
                    || (types.asks(Question.FIT) && isUnion(other) && !isUnion(own) && carries(wanted.type(), own));
            if (standsForAll && !wanted.name().isEmpty() && Parts.coincide(whole, wanted)) {
                return Optional.of(whole);
            }
            Optional<Field> nearest = Optional.empty();
            Deque<Field> open = new ArrayDeque<>(List.of(whole));
            while (!open.isEmpty()) {
                Field outer = open.remove();
                List<Field> holding = parts.holding(outer, wanted);
                spend(holding.size() + 1);
                Optional<Field> exact = holding.stream()
                        .filter(part -> Parts.coincide(part, wanted))
                        .min(byLikenessTo(wanted));
                if (exact.isPresent()) {
                    return namesakeIn(outer, wanted).or(() -> exact);
                }
                for (Field part : holding) {
                    nearest = Optional.of(part);
                    if (isSetAside(part) || (types.asks(Question.FIT) && Shapes.isByteArray(part.type()))) {
                        return nearest;
                    }
                    open.add(part);
                }
            }
            return nearest;
        }

        /** Members that were wrapped in a struct of their own are still matched by name. */
        private Optional<Field> namesakeIn(Field outer, Field wanted) {
            return outer.type().canonical() instanceof RecordType record
                            && otherMembers.containsKey(wanted.name())
                            && !ownMembers.containsKey(wanted.name())
                    ? Optional.ofNullable(record.members().get(wanted.name())).map(part -> Parts.within(outer, part))
                    : Optional.empty();
        }

        /** Of a union's members, the likeliest is of the same class, and the first that is not spoken for. */
        private Comparator<Field> byLikenessTo(Field wanted) {
            return Comparator.<Field, Boolean>comparing(
                            part -> !Shapes.classOf(part.type()).equals(Shapes.classOf(wanted.type())))
                    .thenComparing(part -> Shapes.isPointer(part.type()) != Shapes.isPointer(wanted.type()))
                    .thenComparing(part -> otherMembers.containsKey(part.name()) || matched.contains(part.name()));
        }

        private void spend(int amount) {
            steps += amount;
            if (steps > Limit.TYPE_TERMS.maximum()) {
                throw new UnsupportedException("matching the members by place " + Limit.TYPE_TERMS.refusal());
            }
        }

        private void add(Kind kind, String path, Fact inProvider, Field member, String consequence) {
            at.add(new Conflict(kind, path, inProvider, Fact.of(member), consequence));
        }
    }
}
