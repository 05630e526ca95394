package dev.abikit.core.mismatch;

import dev.abikit.core.clower.Extension;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.mismatch.Transfer.FrontEnd;
import dev.abikit.core.mismatch.Value.Kind;
import java.util.List;
import java.util.Optional;

/** Values on their way from a sender to a receiver: the arguments to the function, or the result to the caller. */
final class Direction {
    private static final int HALF = 8;

    private record Misreading(Difference.Kind kind, String consequence) {}

    private final Transfer receiver;
    private final Transfer sender;
    private final boolean arguments;
    private final Occupancy received;
    private final Occupancy sent;
    private final String receiverName;
    private final String senderName;

    private Direction(Transfer receiver, Transfer sender, boolean arguments) {
        this.receiver = receiver;
        this.sender = sender;
        this.arguments = arguments;
        this.received = arguments ? receiver.arguments() : receiver.result();
        this.sent = arguments ? sender.arguments() : sender.result();
        this.receiverName = arguments ? "the function" : "the caller";
        this.senderName = arguments ? "the caller" : "the function";
    }

    static Direction ofArguments(Transfer function, Transfer caller) {
        return new Direction(function, caller, true);
    }

    static Direction ofResult(Transfer function, Transfer caller) {
        return new Direction(caller, function, false);
    }

    /** The first of the receiver's values that it misreads. */
    Optional<Conflict> firstMisread(List<Value> values, boolean isSignless) {
        for (Value read : values) {
            List<Value> given = sent.under(read);
            Optional<Misreading> misreading =
                    misreading(read, given).filter(found -> !isSignless || found.kind != Difference.Kind.EXTENSION);
            if (misreading.isPresent()) {
                return Optional.of(conflict(read, given, misreading.get()));
            }
        }
        return Optional.empty();
    }

    /** The first value whose integer has another width on each side, where both could stand for one struct. */
    Optional<Conflict> firstDoubt() {
        for (Value read : received.values) {
            List<Value> given = sent.under(read);
            if (given.size() == 1 && received.under(given.get(0)).size() == 1 && differInWidth(read, given.get(0))) {
                String reason = read.subject() + " is " + read.type + " for " + receiverName + " and "
                        + given.get(0).type + " for " + senderName
                        + ", which is right only for a small struct; add the header, which settles it";
                return Optional.of(conflict(read, given, new Misreading(Difference.Kind.UNKNOWN, reason)));
            }
        }
        return Optional.empty();
    }

    private static boolean differInWidth(Value one, Value other) {
        return one.kind == Kind.INTEGER && other.kind == Kind.INTEGER && widthOf(one) != widthOf(other);
    }

    private Conflict conflict(Value read, List<Value> given, Misreading misreading) {
        // If nothing is in its place, show the argument that was probably meant.
        Fact other = Comparison.describe(
                given.isEmpty()
                        ? sent.values.stream()
                                .filter(value -> value.parameter == read.parameter)
                                .toList()
                        : given);
        return new Conflict(
                misreading.kind,
                read.subject(),
                arguments ? read.fact() : other,
                arguments ? other : read.fact(),
                misreading.consequence);
    }

    private Optional<Misreading> misreading(Value read, List<Value> given) {
        for (Value value : given) {
            if (takesForAddress(read, receiver, value) || takesForAddress(value, sender, read)) {
                return Optional.of(ofClass(read, value));
            }
            if (areBothScalars(read, value) && !isHalved(read, given) && !isHalved(value, received.under(value))) {
                Optional<Misreading> misreading = ofScalars(read, value);
                if (misreading.isPresent()) {
                    return misreading;
                }
            }
        }
        if (!sent.fills(read)) {
            return Optional.of(new Misreading(
                    Difference.Kind.PLACE,
                    receiverName + " reads " + (given.isEmpty() ? "" : "bytes of ") + read.places() + ", which "
                            + senderName + " does not fill"));
        }
        // IR has no way to say how a pointer is extended.
        if (read.extension != Extension.NONE
                && given.stream().anyMatch(value -> value.kind != Kind.POINTER && value.extension != read.extension)) {
            return Optional.of(new Misreading(
                    Difference.Kind.EXTENSION,
                    receiverName + " relies on an extension that " + senderName + " does not make"));
        }
        return Optional.empty();
    }

    /** Whether one side has an address where the other has an aggregate itself. Clang cuts only pointers out of one as such. */
    private static boolean takesForAddress(Value address, Transfer itsSide, Value aggregate) {
        if (aggregate.kind != Kind.BYTES) {
            return false;
        }
        return address.kind == Kind.ADDRESS
                || (address.kind == Kind.POINTER
                        && itsSide.frontEnd() == FrontEnd.CLANG
                        && aggregate.isFromC()
                        && aggregate.type.leaves().stream().noneMatch(leaf -> holdsPointer(leaf.type())));
    }

    private static boolean holdsPointer(CType leaf) {
        CType element = Shapes.elementOf(leaf);
        return element == null ? Shapes.isPointer(leaf) : holdsPointer(element);
    }

    private Misreading ofClass(Value read, Value value) {
        return new Misreading(
                Difference.Kind.CLASS,
                receiverName + " reads " + read.kind.noun + " where " + senderName + " gives " + value.kind.noun);
    }

    private Optional<Misreading> ofScalars(Value read, Value value) {
        if (!areOneClass(read, value)) {
            return Optional.of(ofClass(read, value));
        }
        boolean addresses = read.kind == Kind.ADDRESS && read.memorySize > 0 && value.memorySize > 0;
        long wanted = addresses ? read.memorySize : widthOf(read);
        long present = addresses ? value.memorySize : widthOf(value);
        return wanted == present
                ? Optional.empty()
                : Optional.of(new Misreading(
                        Difference.Kind.SIZE,
                        receiverName + " reads " + Fact.bytes(wanted) + " where " + senderName + " gives " + present));
    }

    /** One front end always cuts a type alike. Between two, a plain integer may be a struct that one rounded up. */
    private boolean areBothScalars(Value one, Value other) {
        return one.isScalar()
                && other.isScalar()
                && (one.certain || other.certain || receiver.exactWidths() || receiver.frontEnd() == sender.frontEnd());
    }

    /** Older front ends pass a 128-bit integer as two words. */
    private static boolean isHalved(Value whole, List<Value> others) {
        return whole.kind == Kind.INTEGER
                && whole.size == 2 * HALF
                && others.size() == 2
                && others.stream().allMatch(half -> half.kind == Kind.INTEGER && half.size == HALF);
    }

    /** An integer and a pointer are one class. IR need not show that a pointer is the address of a copy, but C does. */
    private static boolean areOneClass(Value one, Value other) {
        if (one.kind == other.kind) {
            return true;
        }
        if (one.kind == Kind.ADDRESS || other.kind == Kind.ADDRESS) {
            Value plain = one.kind == Kind.ADDRESS ? other : one;
            return plain.kind == Kind.POINTER && !plain.isFromC();
        }
        return one.kind != Kind.FLOAT && other.kind != Kind.FLOAT;
    }

    /** An integer of an odd width is stored in the next larger one. */
    private static long widthOf(Value value) {
        return value.kind == Kind.INTEGER ? Long.highestOneBit(2 * value.size - 1) : value.size;
    }
}
