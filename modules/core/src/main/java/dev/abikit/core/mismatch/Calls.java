package dev.abikit.core.mismatch;

import dev.abikit.core.clower.FieldPlacement;
import dev.abikit.core.clower.Place;
import dev.abikit.core.clower.ValuePlacement;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.FunctionType;
import dev.abikit.core.ctype.Parameter;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.ctype.ScalarType;
import dev.abikit.core.ctype.VoidType;
import dev.abikit.core.mismatch.Comparison.Strictness;
import dev.abikit.core.mismatch.Difference.Kind;
import dev.abikit.core.mismatch.Judge.Question;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Compares calls whose sides both have types: first where the values travel, and then the values that meet. */
final class Calls {
    /** A value of the provider's, and the user's that it meets. */
    private record Meeting(Value own, Value other, Flow flow) {}

    private final TypePairs types;

    private final ScalarCalls scalarCalls;

    Calls(TypePairs types) {
        this.types = types;
        this.scalarCalls = new ScalarCalls(types.provider, types.user);
    }

    /** Compares a function that the provider has and the user calls. */
    void compareFunctions(Node at, Transfer own, Transfer other, Strictness strictness) {
        compare(at, "", own, other, conflicts(own, other, strictness), Flow.TO_USER);
    }

    /** Compares two types of function value by value if they are sure to travel alike, and tells whether they are. */
    boolean compareIfAlike(Node at, String path, FunctionType own, FunctionType other, Flow ofResult) {
        if (!scalarCalls.travelAlike(own, other)) {
            return false;
        }
        List<CType> first = new ArrayList<>();
        List<CType> second = new ArrayList<>();
        for (Parameter parameter : own.parameters()) {
            int index = first.size();
            first.add(parameter.type());
            second.add(other.parameters().get(index).type());
            if (!(parameter.type().canonical() instanceof ScalarType)) {
                types.compare(
                        at,
                        Paths.join(path, Value.subject(index, parameter.name())),
                        parameter.type(),
                        second.get(index),
                        ofResult.reversed());
            }
        }
        if (own.result().canonical() != VoidType.VOID) {
            types.compare(at, Paths.join(path, "the result"), own.result(), other.result(), ofResult);
        }
        noteSpellings(at, path, own.result(), first, other.result(), second);
        return true;
    }

    /** Compares what two pointers to functions point to. The side that receives the pointer calls it. */
    void compareCallbacks(Node at, String subject, FunctionType ownType, FunctionType otherType, Flow flow) {
        if (compareIfAlike(at, subject, ownType, otherType, flow)) {
            return;
        }
        Transfer own = types.provider.callOf(ownType);
        Transfer other = types.user.callOf(otherType);
        List<Conflict> conflicts = new ArrayList<>();
        if (flow != Flow.TO_USER) {
            // The user's callback may ignore what a provider has come to pass besides.
            Strictness strictness =
                    onlyAdds(own.arguments(), other.arguments()) ? Strictness.CALL : Strictness.DECLARATION;
            conflicts(other, own, strictness).forEach(conflict -> conflicts.add(conflict.reversed()));
        }
        if (flow != Flow.TO_PROVIDER && conflicts.isEmpty()) {
            conflicts.addAll(conflicts(own, other, Strictness.DECLARATION));
        }
        compare(at, subject, own, other, conflicts, flow);
    }

    /** Whether one side has more values than the other, and each of the other's meets just one of them, whole. */
    private static boolean onlyAdds(Occupancy longer, Occupancy shorter) {
        return longer.values.size() > shorter.values.size()
                && shorter.values.stream()
                        .map(longer::under)
                        .allMatch(met ->
                                met.size() == 1 && shorter.under(met.get(0)).size() == 1);
    }

    private List<Conflict> conflicts(Transfer function, Transfer caller, Strictness strictness) {
        return new Comparison(function, caller, strictness, types.user.role == Use.Kind.SIGNLESS_BINDING).conflicts();
    }

    private void compare(Node at, String path, Transfer own, Transfer other, List<Conflict> conflicts, Flow ofResult) {
        Map<String, Difference> bySubject = new HashMap<>();
        conflicts.forEach(conflict -> bySubject.put(conflict.subject(), at.add(conflict.under(path))));
        List<Meeting> meetings = new ArrayList<>();
        if (!conflicts.isEmpty()) {
            meetInOrder(own.arguments().values, other.arguments().values, ofResult.reversed(), meetings);
        } else if (own.statesArguments() && other.statesArguments()) {
            meetByPlace(at, path, own.arguments(), other.arguments(), ofResult.reversed(), meetings);
            checkOrder(at, path, own.arguments().values, other.arguments().values, meetings);
        }
        own.returned()
                .ifPresent(first ->
                        other.returned().ifPresent(second -> meetings.add(new Meeting(first, second, ofResult))));
        for (Meeting meeting : meetings) {
            String subject = meeting.own.subject();
            int before = at.differences.size();
            Node pair = compareValues(at, Paths.join(path, subject), meeting, !conflicts.isEmpty());
            Difference travel = bySubject.get(subject);
            if (travel != null && pair.cause.equals(at.cause)) {
                at.differences.subList(before, at.differences.size()).clear();
            } else if (travel != null && !Shapes.isPointer(meeting.own.type)) {
                types.judge.noteEcho(at, travel, pair);
            }
        }
        noteSpellings(
                at,
                path,
                typeOf(own.call().result()),
                argumentsOf(own),
                typeOf(other.call().result()),
                argumentsOf(other));
    }

    /** Once values are known to travel otherwise, only those that are evidently meant for each other are looked into. */
    private Node compareValues(Node at, String subject, Meeting meeting, boolean isMisplaced) {
        CType own = meeting.own.type;
        CType other = meeting.other.type;
        if (isTransparent(own) || isTransparent(other)) {
            return at;
        }
        boolean areAlike = own.canonical().getClass() == other.canonical().getClass();
        return isMisplaced && !areAlike ? at : types.compare(at, subject, own, other, meeting.flow);
    }

    /** Such a union accepts any of its members, as {@code void *} accepts any pointer. */
    private static boolean isTransparent(CType type) {
        return type.canonical() instanceof RecordType union && union.isTransparent();
    }

    private static void meetInOrder(List<Value> own, List<Value> other, Flow flow, List<Meeting> meetings) {
        for (int index = 0; own.size() == other.size() && index < own.size(); index++) {
            meetings.add(new Meeting(own.get(index), other.get(index), flow));
        }
    }

    private void meetByPlace(Node at, String path, Occupancy own, Occupancy other, Flow flow, List<Meeting> meetings) {
        Map<Value, Map<Place, FieldPlacement>> fields = new HashMap<>();
        for (Value value : own.values) {
            List<Value> met = other.under(value);
            if (met.size() == 1 && own.under(met.get(0)).size() == 1) {
                meetings.add(new Meeting(value, met.get(0), flow));
                continue;
            }
            for (Value piece : met) {
                compareFields(at, path, value, piece, fields, flow);
            }
        }
    }

    /** Where one side passes a struct and the other its members, the fields that begin at one place are compared. */
    private void compareFields(
            Node at, String path, Value own, Value other, Map<Value, Map<Place, FieldPlacement>> fields, Flow flow) {
        Map<Place, FieldPlacement> ofOwn = fields.computeIfAbsent(own, Calls::fieldsByPlace);
        Map<Place, FieldPlacement> ofOther = fields.computeIfAbsent(other, Calls::fieldsByPlace);
        for (Place place : (ofOwn.size() < ofOther.size() ? ofOwn : ofOther).keySet()) {
            FieldPlacement first = ofOwn.get(place);
            FieldPlacement second = ofOther.get(place);
            if (first != null
                    && second != null
                    && (types.asks(Question.UPGRADE)
                            || first.leaf().bitWidth() == second.leaf().bitWidth())) {
                String subject = Paths.join(path, own.subject() + first.path());
                types.compare(at, subject, first.leaf().type(), second.leaf().type(), flow);
            }
        }
    }

    private static Map<Place, FieldPlacement> fieldsByPlace(Value value) {
        Map<Place, FieldPlacement> fields = new LinkedHashMap<>();
        value.placement.fields().forEach(field -> fields.putIfAbsent(field.place(), field));
        return fields;
    }

    /**
     * Finds an argument whose name the provider has at another place. That may be a renaming, unless what took its place has a name
     * that both use too, or the provider has more arguments. Where no argument has a name, as in a binary's callbacks, their
     * types stand for names, provided that the provider still has each.
     */
    private void checkOrder(Node at, String path, List<Value> own, List<Value> other, List<Meeting> meetings) {
        Function<Value, String> nameOf = types.asks(Question.UPGRADE) && keepsUnnamedTypes(own, other)
                ? value -> value.type.toString()
                : value -> value.name;
        Map<String, Value> ownByName = new HashMap<>();
        own.forEach(value -> ownByName.put(nameOf.apply(value), value));
        ownByName.remove("");
        Set<String> otherNames = new HashSet<>();
        other.stream().map(nameOf).filter(name -> !name.isEmpty()).forEach(otherNames::add);
        for (Meeting meeting : meetings) {
            String ownName = nameOf.apply(meeting.own);
            String otherName = nameOf.apply(meeting.other);
            Value meant = ownByName.get(otherName);
            if (meant != null
                    && !ownName.equals(otherName)
                    && (otherNames.contains(ownName) || own.size() > other.size())) {
                at.add(new Conflict(
                        Kind.OFFSET,
                        Paths.join(path, meeting.other.subject()),
                        meant.fact(),
                        meeting.other.fact(),
                        "another argument has taken its place"));
                return;
            }
        }
    }

    private static boolean keepsUnnamedTypes(List<Value> own, List<Value> other) {
        if (Stream.concat(own.stream(), other.stream()).anyMatch(value -> !value.name.isEmpty())) {
            return false;
        }
        Map<String, Integer> counts = new HashMap<>();
        own.forEach(value -> counts.merge(value.type.toString(), 1, Integer::sum));
        return other.stream().allMatch(value -> counts.merge(value.type.toString(), -1, Integer::sum) >= 0);
    }

    /** A changed spelling matters only to who asks what a new version has changed. */
    private void noteSpellings(
            Node at, String path, CType ownResult, List<CType> own, CType otherResult, List<CType> other) {
        if (!types.asks(Question.UPGRADE)) {
            return;
        }
        types.noteSpelling(at, Paths.join(path, "the result"), ownResult, otherResult);
        for (int index = 0; index < Math.max(own.size(), other.size()); index++) {
            CType first = index < own.size() ? own.get(index) : VoidType.VOID;
            CType second = index < other.size() ? other.get(index) : VoidType.VOID;
            if (!Shapes.areSpelledAlike(first, second)) {
                types.noteSpelling(at, Paths.join(path, "argument " + index), first, second);
            }
        }
    }

    private static List<CType> argumentsOf(Transfer side) {
        return side.call().arguments().stream().map(ValuePlacement::type).toList();
    }

    private static CType typeOf(Optional<ValuePlacement> result) {
        return result.map(ValuePlacement::type).orElse(VoidType.VOID);
    }
}
