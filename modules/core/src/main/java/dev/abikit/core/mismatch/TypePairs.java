package dev.abikit.core.mismatch;

import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.EnumType;
import dev.abikit.core.ctype.FunctionType;
import dev.abikit.core.ctype.OpaqueType;
import dev.abikit.core.ctype.PointerType;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.ctype.VoidType;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.guard.Limit;
import dev.abikit.core.mismatch.Difference.Kind;
import dev.abikit.core.mismatch.Judge.Question;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Compares the types of two sides as they lie in memory. Throughout, {@code own} is the provider's, and {@code other} is that of
 * the side which relies on it.
 */
final class TypePairs {
    /** Types are told apart by identity, since comparing them member by member is the very work to be saved. */
    private record Key(String cause, CType own, CType other, Flow flow) {
        @Override
        @SuppressWarnings("ReferenceEquality")
        public boolean equals(@Nullable Object object) {
            return object instanceof Key that
                    && own == that.own
                    && other == that.other
                    && flow == that.flow
                    && cause.equals(that.cause);
        }

        @Override
        public int hashCode() {
            return 31 * (31 * System.identityHashCode(own) + System.identityHashCode(other)) + cause.hashCode();
        }
    }

    final Judge judge;
    final Party provider;
    final Party user;
    final Calls calls;
    final Constants constants = new Constants(this);
    private final Members members = new Members(this);
    private final Map<Key, Node> known = new HashMap<>();
    /** One change of spelling is kept for each cause, since it only shows that something changed. */
    private final Map<String, Difference> respellings = new HashMap<>();

    TypePairs(Judge judge, Party provider, Party user) {
        this.judge = judge;
        this.provider = provider;
        this.user = user;
        this.calls = new Calls(this);
    }

    boolean asks(Question question) {
        return judge.question == question;
    }

    /**
     * Compares two types that lie at one place.
     *
     * @return the pair that holds their differences: {@code at}, or one of their own that is compared later
     */
    Node compare(Node at, String subject, CType declaredOwn, CType declaredOther, Flow flow) {
        CType own = provider.api.resolve(declaredOwn);
        CType other = user.api.resolve(declaredOther);
        if (isOpaque(at, subject, own) || isOpaque(at, subject, other)) {
            return at;
        }
        String name = sharedName(declaredOwn, own.canonical(), declaredOther, other.canonical());
        if (name.isEmpty() && !mayBeShared(own) && !mayBeShared(other)) {
            compareContents(at, subject, own, other, flow);
            return at;
        }
        Key key = new Key(name.isEmpty() ? at.cause : name, own.canonical(), other.canonical(), flow);
        Node pair = known.get(key);
        if (pair == null) {
            pair = name.isEmpty() ? judge.node(at.cause, at.function, at.other) : nodeOf(name, own, at);
            if (!queue(pair, name.isEmpty() ? subject : name, key)) {
                at.note(Kind.UNKNOWN, subject, "the comparison " + Limit.TYPE_PAIRS.refusal());
                return at;
            }
            known.put(key, pair);
        }
        at.leadsTo(name.isEmpty() ? "" : subject, pair);
        return pair;
    }

    /** The pair of a named type, which the provider may have renamed. */
    private Node nodeOf(String name, CType own, Node leading) {
        String ownName = isTagged(own) ? provider.nameOf(own.canonical()).orElse(name) : name;
        return judge.node(name, provider.definition(ownName, leading.function), user.definition(name, leading.other));
    }

    private boolean queue(Node pair, String subject, Key types) {
        return judge.later(() -> compareContents(pair, subject, types.own, types.other, types.flow));
    }

    /** An incomplete type fits anything. One whose definition was not understood cannot be judged. */
    private static boolean isOpaque(Node at, String subject, CType type) {
        if (type.canonical() instanceof OpaqueType opaque && !opaque.isIncomplete()) {
            at.note(Kind.UNKNOWN, subject, opaque.reason());
        }
        return type.canonical() instanceof OpaqueType;
    }

    /** The name under which a pair is one finding however many functions use it, or the empty string. */
    private String sharedName(CType declaredOwn, CType own, CType declaredOther, CType other) {
        if (isTagged(own) && own.getClass() == other.getClass()) {
            Optional<String> name =
                    other instanceof EnumType named ? Optional.of(constants.nameOf(named)) : user.nameOf(other);
            return name.orElse("");
        }
        String typedef = Shapes.typedefOf(declaredOther);
        boolean isSameNumber = Shapes.isInteger(own) && own.equals(other);
        return !isSameNumber && !isTagged(own) && typedef.equals(Shapes.typedefOf(declaredOwn)) ? typedef : "";
    }

    private static boolean isTagged(CType type) {
        return type.canonical() instanceof RecordType || type.canonical() instanceof EnumType;
    }

    /** Whether many types may lead to this one, or it may begin a chain too long for recursion. */
    private static boolean mayBeShared(CType type) {
        return type.canonical() instanceof RecordType
                || type.canonical() instanceof FunctionType
                || (!Shapes.typedefOf(type).isEmpty() && (Shapes.isPointer(type) || Shapes.isAggregate(type)));
    }

    private void compareContents(Node at, String subject, CType own, CType other, Flow flow) {
        try {
            if (own.canonical() instanceof FunctionType first && other.canonical() instanceof FunctionType second) {
                calls.compareCallbacks(at, subject, first, second, flow);
            } else if (own.canonical() instanceof FunctionType || other.canonical() instanceof FunctionType) {
                at.add(Kind.CLASS, subject, own, other, "one side has a function, and the other data");
            } else if (pointsToLikeOf(provider, own, other) || pointsToLikeOf(user, other, own)) {
                at.add(Kind.CLASS, subject, own, other, "one side has the struct itself, and the other its address");
            } else if (Shapes.isAggregate(own) || Shapes.isAggregate(other)) {
                members.compare(at, subject, own, other, flow);
            } else {
                compareScalars(at, subject, own, other, flow);
            }
        } catch (UnsupportedException refusal) {
            at.note(Kind.UNKNOWN, subject, refusal.reason());
        }
    }

    /** A record of one word may wrap a pointer. It does not if it is evidently what the pointer points to. */
    private static boolean pointsToLikeOf(Party side, CType pointer, CType value) {
        return pointer.canonical() instanceof PointerType address
                && value.canonical() instanceof RecordType record
                && record.size() == address.size()
                && side.api.resolve(address.pointee()).canonical() instanceof RecordType target
                && target.size() == record.size()
                && (target.members().keySet().equals(record.members().keySet())
                        || record.leaves().stream().noneMatch(leaf -> Shapes.isPointer(leaf.type())));
    }

    private void compareScalars(Node at, String subject, CType own, CType other, Flow flow) {
        if (own.size() != other.size()) {
            at.add(resized(subject, own, other));
        } else if (!Shapes.classOf(own).equals(Shapes.classOf(other)) || changesIndirection(own, other)) {
            at.add(Kind.CLASS, subject, own, other, "the same bytes mean something else");
        }
        if (own.canonical() instanceof EnumType first && other.canonical() instanceof EnumType second) {
            constants.compareEnums(at, subject, first, second);
        } else if (own.canonical() instanceof PointerType first && other.canonical() instanceof PointerType second) {
            comparePointees(at, subject, first.pointee(), second.pointee(), flow);
        }
    }

    /** A handle may become an integer, and a binding may hold any address in one. A pointer that is there to be followed may not. */
    private boolean changesIndirection(CType own, CType other) {
        if (asks(Question.FIT) || Shapes.isPointer(own) == Shapes.isPointer(other)) {
            return false;
        }
        Party side = Shapes.isPointer(own) ? provider : user;
        CType target = side.api.resolve(((PointerType) (Shapes.isPointer(own) ? own : other).canonical()).pointee());
        return target.isComplete() || target.canonical() instanceof FunctionType;
    }

    static Conflict resized(String subject, CType own, CType other) {
        return new Conflict(Kind.SIZE, subject, Fact.sized(own), Fact.sized(other), "the size differs");
    }

    private void comparePointees(Node at, String subject, CType own, CType other, Flow flow) {
        boolean isCallback = own.canonical() instanceof FunctionType;
        if (fitsAnyPointer(own) || fitsAnyPointer(other) || (asks(Question.SAMENESS) && !isCallback)) {
            return;
        }
        // C hands over a buffer as bytes, and a binding may know what is in it.
        if (asks(Question.FIT) && Shapes.isByte(own) && user.api.resolve(other).canonical() instanceof RecordType) {
            return;
        }
        CType ownElement = Shapes.elementOf(own);
        CType otherElement = Shapes.elementOf(other);
        if (ownElement != null && !Shapes.isAggregate(other) && other.isComplete()) {
            comparePointees(at, subject, ownElement, other, flow);
        } else if (otherElement != null && !Shapes.isAggregate(own) && own.isComplete()) {
            comparePointees(at, subject, own, otherElement, flow);
        } else {
            boolean isReadOnly = Shapes.isConstant(own) || isCallback;
            boolean isScalar = own.isComplete() && !Shapes.isAggregate(own) && !isTagged(own);
            compare(
                    at,
                    isScalar ? Paths.join(subject, "its target") : subject,
                    own,
                    other,
                    isReadOnly ? flow : Flow.BOTH_WAYS);
        }
    }

    /** Other languages have no incomplete types, and use an empty struct in their place. */
    private boolean fitsAnyPointer(CType pointee) {
        CType plain = pointee.canonical();
        return plain == VoidType.VOID || (asks(Question.FIT) && plain instanceof RecordType && plain.size() == 0);
    }

    /** Notes that a type is spelled otherwise, which matters only to who asks what a new version has changed. */
    void noteSpelling(Node at, String subject, CType own, CType other) {
        if (!asks(Question.UPGRADE) || !at.differences.isEmpty() || Shapes.areSpelledAlike(own, other)) {
            return;
        }
        Difference first = respellings.get(at.cause);
        if (first != null) {
            at.differences.add(first);
        } else {
            respellings.put(
                    at.cause,
                    at.add(new Conflict(
                            Kind.HARMLESS, subject, Fact.of(own), Fact.of(other), "it is spelled otherwise")));
        }
    }
}
