package dev.abikit.core.mismatch;

import dev.abikit.core.clower.Extension;
import dev.abikit.core.clower.Piece;
import dev.abikit.core.clower.Place;
import dev.abikit.core.clower.ValuePlacement;
import dev.abikit.core.ctype.CType;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** An argument or result, with the bytes that it occupies. It is filled once, by its reader. */
final class Value {
    /** What the bytes mean. */
    enum Kind {
        INTEGER("an integer"),
        POINTER("a pointer"),
        FLOAT("a floating-point value"),
        /** The address of a value that the language passes by value. */
        ADDRESS("the address of a copy"),
        /** An aggregate or a vector, which each front end cuts in its own way. */
        BYTES("an aggregate");

        final String noun;

        Kind(String noun) {
            this.noun = noun;
        }
    }

    /** The number of the parameter, or a negative one for the result and its address. */
    final int parameter;

    final String name;
    final CType type;
    final ValuePlacement placement;

    Kind kind = Kind.BYTES;
    long size;

    Extension extension = Extension.NONE;
    /** For an address, the size of what it points to, or 0 if that is not known. */
    long memorySize;

    /** Whether it matches an ellipsis. */
    boolean unnamed;
    /** Whether it is known to be a scalar of the source, and not a piece of an aggregate or mere padding. */
    boolean certain;
    /** Whether a front end may have rounded it up, so that it has more bytes than hold data. */
    boolean rounded;
    /** Whether it may be a parameter that a front end added only to take a place. */
    boolean mayBeFiller;
    /** Whether it returns on a stack of floats, from which the caller must take it. */
    boolean onFloatStack;

    /** The bytes that a receiver reads. */
    final List<LaneBytes> data = new ArrayList<>(2);
    /** The bytes that a sender fills besides. */
    final List<LaneBytes> alsoFilled = new ArrayList<>(0);
    /** The padding, and the rest of its registers and slots, into which another front end may round it up. */
    final List<LaneBytes> room = new ArrayList<>(2);
    /** The places before it that its compiler takes with such parameters, which are integers. */
    final List<LaneBytes> fillers = new ArrayList<>(0);
    /** The registers of its parts that lie past its end. Such a part may be a float too. */
    final List<LaneBytes> spareParts = new ArrayList<>(0);

    Value(int parameter, String name, CType type, ValuePlacement placement) {
        this.parameter = parameter;
        this.name = name;
        this.type = type;
        this.placement = placement;
    }

    boolean isScalar() {
        return kind != Kind.BYTES;
    }

    /** Whether sending it fills just these spans, among others. */
    boolean holds(List<LaneBytes> spans) {
        return spans.stream().allMatch(span -> data.contains(span) || alsoFilled.contains(span));
    }

    boolean isFromC() {
        return !type.isFromIr();
    }

    Fact fact() {
        return new Fact(toString(), Optional.of(type));
    }

    String subject() {
        return subject(parameter, name);
    }

    static String subject(int parameter, String name) {
        return parameter < 0
                ? "the result"
                : name.isEmpty() ? "argument " + parameter : "argument " + parameter + " (" + name + ")";
    }

    @Override
    public String toString() {
        String how = switch (extension) {
            case SIGN -> ", sign-extended";
            case ZERO -> ", zero-extended";
            case NONE -> "";
        };
        return type + (kind == Kind.ADDRESS ? " by address" : "") + " in " + places() + how;
    }

    /** Its registers and stack slots, in words. */
    String places() {
        Set<String> places = new LinkedHashSet<>();
        for (Piece piece : placement.pieces()) {
            places.add(
                    piece.place() instanceof Place.InRegister in
                            ? in.register().abiName()
                            : piece.place().toString());
        }
        return places.isEmpty() ? "no place" : String.join(" ", places);
    }
}
