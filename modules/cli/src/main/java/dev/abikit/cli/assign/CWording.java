package dev.abikit.cli.assign;

import dev.abikit.core.cc.Placement;
import dev.abikit.core.clower.CPlacement;
import dev.abikit.core.clower.CValues;
import dev.abikit.core.clower.Extension;
import dev.abikit.core.clower.FieldPlacement;
import dev.abikit.core.clower.Piece;
import dev.abikit.core.clower.Place;
import dev.abikit.core.clower.ValuePlacement;
import dev.abikit.core.ctype.ByteRange;
import dev.abikit.core.ctype.Leaf;
import dev.abikit.core.ctype.Parameter;
import dev.abikit.core.ctype.PointerType;
import dev.abikit.core.machine.Register;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/** The placement of C values in words. */
public final class CWording {
    /** A value with more fields than this is shown whole, or with only its first fields. */
    static final int MOST_FIELDS = 64;

    /** One line about a value, or about one of its fields. */
    public record Line(String label, String type, long size, String places, String manner) {}

    private final CPlacement function;
    private final List<Parameter> declared;

    public CWording(CPlacement function) {
        this.function = function;
        this.declared = function.prototype().arguments();
    }

    /** The label of an argument, such as {@code arg 1 count}. */
    public String label(int index) {
        String name = declared.get(index).name();
        boolean variable = index >= function.prototype().parameters().size();
        return name.isEmpty() && !variable
                ? Wording.argument(index)
                : Wording.argument(index) + " " + (name.isEmpty() ? "..." : name);
    }

    /** The line of a whole value. */
    public Line line(String label, ValuePlacement value) {
        String type = value.type().toString();
        long size = value.type().size();
        if (value.isIndirect()) {
            return new Line(label, type, size, "memory", address(value));
        }
        // The commonest value needs no list of its fields.
        if (value.type().canonical() instanceof PointerType
                && value.extension() == Extension.NONE
                && value.pieces().size() == 1) {
            Piece whole = value.pieces().get(0);
            return new Line(
                    label, type, size, place(whole.place(), whole.bytes(), size * Byte.SIZE), secondCopies(value));
        }
        List<FieldPlacement> fields = value.fields();
        if (fields.isEmpty() || !fields.get(0).leaf().path().isEmpty()) {
            return new Line(label, type, size, places(value.runs()), secondCopies(value));
        }
        return switch (value.extension()) {
            case SIGN -> new Line(label, type, size, places(value.pieces()), extended("sign", value));
            case ZERO -> new Line(label, type, size, places(value.pieces()), extended("zero", value));
            case NONE -> new Line(label, type, size, fieldPlaces(fields), manner(fields, value) + secondCopies(value));
        };
    }

    private static String extended(String how, ValuePlacement value) {
        return how + "-extended to " + value.extendedSize() * Byte.SIZE + " bits";
    }

    private String address(ValuePlacement value) {
        String where = places(value.pieces());
        if (value.copier().isEmpty()) {
            return "its address is in " + where + FrameRows.comesBack(function.frame());
        }
        return value.copier().get() == ValuePlacement.Copier.CALLEE
                ? "its address is in " + where + ", and the function makes any copy"
                : "the address of a copy, aligned to " + value.memoryAlignment() + ", is in " + where;
    }

    private static String secondCopies(ValuePlacement value) {
        return value.secondCopies().isEmpty() ? "" : "also in " + places(value.secondCopies());
    }

    /** Whether a float of so many bits lies in a register that holds it in another format. */
    static boolean isConverted(Place place, long bits) {
        return place instanceof Place.InRegister in
                && in.register().kind() == Register.Kind.FLOAT_STACK
                && bits < in.register().bits();
    }

    /** A line for each field of an aggregate, labelled with its path. */
    public List<Line> fieldLines(ValuePlacement value) {
        List<FieldPlacement> fields = CValues.isScalar(value.type()) ? List.of() : value.fields();
        List<Line> lines = new ArrayList<>();
        int end = 0;
        while (end < fields.size() && !fields.get(end).leaf().path().isEmpty()) {
            int start = end;
            Leaf leaf = fields.get(start).leaf();
            while (end < fields.size() && fields.get(end).leaf() == leaf) {
                end++;
            }
            List<FieldPlacement> own = fields.subList(start, end);
            String type = leaf.type() + (isBitField(leaf) ? " : " + leaf.bitWidth() : "");
            lines.add(new Line(leaf.path(), type, leaf.bytes().size(), fieldPlaces(own), manner(own, value)));
        }
        return lines;
    }

    /** What to tell a user about an argument that the compiler's calls and functions disagree on. */
    Optional<String> warning(int index) {
        return misplaced(index)
                .map(fault -> "the function reads it here, but "
                        + function.model().compiler().title() + "'s own calls " + fault);
    }

    /** What the compiler's calls do with an argument, if they do not put it where its functions read it. */
    public Optional<String> misplaced(int index) {
        return Optional.ofNullable(function.misplacedByCalls().get(index)).map(this::fault);
    }

    private String fault(ValuePlacement value) {
        StringJoiner places = new StringJoiner(" ", "can put it in ", "").setEmptyValue("lose it");
        value.runs()
                .forEach(run ->
                        places.add(place(run.place(), run.bytes(), run.bytes().size() * Byte.SIZE)));
        return places.toString();
    }

    /** Each register once, and the stack from the first byte to the last. */
    private static String places(List<Piece> pieces) {
        Set<String> places = new LinkedHashSet<>();
        long first = Long.MAX_VALUE;
        long last = -1;
        for (Piece piece : pieces) {
            if (piece.place() instanceof Place.InRegister in) {
                places.add(in.register().abiName());
            } else if (piece.place() instanceof Place.OnStack on) {
                first = Math.min(first, on.offset());
                last = Math.max(last, on.offset() + piece.bytes().size() - 1);
            }
        }
        if (last >= 0) {
            places.add(stack(first, last));
        }
        return places.isEmpty() ? "nowhere" : String.join(" ", places);
    }

    private String fieldPlaces(List<FieldPlacement> fields) {
        String places = "";
        for (FieldPlacement field : fields) {
            String place = place(field.place(), field.bytes(), field.bitWidth());
            places = places.isEmpty() ? place : places + " " + place;
        }
        return places;
    }

    /** A register has its bits named unless they fill it. */
    private String place(Place place, ByteRange bytes, long bits) {
        if (place instanceof Place.InRegister in) {
            int last = (int) (in.bit() + bits - 1);
            boolean fills = in.bit() == 0
                    && (bits >= function.model().wordSize() * (long) Byte.SIZE
                            || (bits == in.register().bits() && !in.register().isNarrowView())
                            || isConverted(place, bits));
            return in.register().abiName() + (fills ? "" : "[" + in.bit() + (bits == 1 ? "" : ".." + last) + "]");
        }
        long offset = ((Place.OnStack) place).offset();
        return stack(offset, offset + bytes.size() - 1);
    }

    private static String stack(long first, long last) {
        return "stack+" + first + (first == last ? "" : ".." + last);
    }

    /** The remark on one leaf, given its pieces. */
    private String manner(List<FieldPlacement> pieces, ValuePlacement value) {
        FieldPlacement first = pieces.get(0);
        if (value.nanBoxedSize(first.place()) > 0) {
            return Wording.nanBoxed(value.nanBoxedSize(first.place()) * Byte.SIZE);
        }
        if (isConverted(first.place(), first.bitWidth())) {
            return "converted to the register's format";
        }
        boolean bigEndian = function.model().byteOrder() == ByteOrder.BIG_ENDIAN;
        if (pieces.size() > 1 && first.path().equals(first.leaf().path())) {
            return Wording.order(bigEndian);
        }
        long skipped = first.bitOffset() % Byte.SIZE;
        if (isBitField(first.leaf()) && first.place() instanceof Place.OnStack) {
            return "from bit " + (bigEndian ? Byte.SIZE - 1 - skipped + " downwards" : skipped + " upwards");
        }
        return "";
    }

    private static boolean isBitField(Leaf leaf) {
        return CValues.isInteger(leaf.type())
                && (leaf.bitWidth() != leaf.type().size() * Byte.SIZE || leaf.bitOffset() % Byte.SIZE != 0);
    }

    /** Why the value travels as it does: its compiler's reasons, then what that left empty or used up. */
    static List<String> explanation(ValuePlacement value) {
        List<String> lines = new ArrayList<>(value.reasons());
        for (Place skipped : value.skipped()) {
            lines.add((skipped instanceof Place.InRegister in ? in.register().abiName() : skipped) + " stays empty");
        }
        for (Placement part : value.parts()) {
            String shadowed = Wording.displaced(part);
            if (!shadowed.isEmpty()) {
                lines.add(Wording.places(List.of(part)) + " stands in place of " + shadowed);
            }
        }
        return lines;
    }
}
