package dev.abikit.core.clower;

import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.cc.Placement;
import dev.abikit.core.ctype.ByteRange;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.Contents;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Leaf;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Where one C argument or result travels. */
public final class ValuePlacement {
    private final CType type;
    private final Passing passing;
    private final DataModel model;
    private final List<Piece> pieces;
    private final List<Place> skipped;
    private final List<Placement> parts;

    ValuePlacement(
            CType type,
            Passing passing,
            DataModel model,
            List<Piece> pieces,
            List<Place> skipped,
            List<Placement> parts) {
        this.type = type;
        this.passing = passing;
        this.model = model;
        this.pieces = tidy(pieces, passing.indirect() ? model.pointerSize() : type.size(), model.byteOrder());
        this.skipped = List.copyOf(skipped);
        this.parts = List.copyOf(parts);
    }

    /** The value's type. */
    public CType type() {
        return type;
    }

    /** Whether the value stays in memory. If so, pieces, runs and fields describe the pointer to it. */
    public boolean isIndirect() {
        return passing.indirect();
    }

    /** All that is transferred, padding included, in ascending order of bytes. It is empty for an empty struct. */
    public List<Piece> pieces() {
        return pieces;
    }

    /** The pieces without their padding: the maximal runs of a golden table. */
    public List<Piece> runs() {
        List<Piece> runs = new ArrayList<>();
        for (ByteRange data : Contents.dataBytes(transferred())) {
            runs.addAll(locate(data));
        }
        return List.copyOf(runs);
    }

    /** Where these bytes of the value lie. Padding that is not transferred is left out. */
    public List<Piece> locate(ByteRange range) {
        int low = 0;
        int high = pieces.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (pieces.get(middle).bytes().last() < range.first()) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        List<Piece> found = new ArrayList<>();
        for (int at = low; at < pieces.size() && pieces.get(at).bytes().overlaps(range); at++) {
            found.add(pieces.get(at).slice(range, model.byteOrder()));
        }
        return List.copyOf(found);
    }

    /** Each field in order of declaration, once for each piece that it has a bit in. A scalar is its own field. */
    public List<FieldPlacement> fields() {
        List<FieldPlacement> fields = new ArrayList<>();
        for (Leaf leaf : Contents.leaves(transferred())) {
            for (Piece piece : locate(leaf.bytes())) {
                fields.add(field(leaf, piece));
            }
        }
        return List.copyOf(fields);
    }

    private FieldPlacement field(Leaf leaf, Piece piece) {
        long pieceStart = piece.bytes().first() * Byte.SIZE;
        long pieceEnd = (piece.bytes().last() + 1) * Byte.SIZE;
        long start = Math.max(pieceStart, leaf.bitOffset());
        long end = Math.min(pieceEnd, leaf.bitOffset() + leaf.bitWidth());
        Place place = piece.place();
        if (place instanceof Place.InRegister in) {
            long below = model.byteOrder() == ByteOrder.BIG_ENDIAN ? pieceEnd - end : start - pieceStart;
            place = new Place.InRegister(in.register(), in.bit() + (int) below);
        }
        return new FieldPlacement(leaf, leaf.pathOf(piece.bytes()), piece.bytes(), start, end - start, place);
    }

    /** How a small integer is widened to {@link #extendedSize()}. */
    public Extension extension() {
        for (Carrier carrier : passing.carriers()) {
            if (carrier.size() < extensionLimit() && carrier.attributes().has(AttrKind.SEXT)) {
                return Extension.SIGN;
            }
            if (carrier.size() < extensionLimit() && carrier.attributes().has(AttrKind.ZEXT)) {
                return Extension.ZERO;
            }
        }
        return Extension.NONE;
    }

    /** The size of the value with its extension, if it has one. That is usually {@link DataModel#wordSize()}. */
    public long extendedSize() {
        return extension() == Extension.NONE ? type.size() : extensionLimit();
    }

    private int extensionLimit() {
        return Math.min(model.wordSize(), passing.extensionLimit());
    }

    /** The registers and stack slots that stay empty on account of this value, as for its alignment. */
    public List<Place> skipped() {
        return skipped;
    }

    /** Why the value travels as it does, as clauses in the ABI's terms. */
    public List<String> reasons() {
        return passing.reasons();
    }

    /** What the engine did with the value's carriers. */
    public List<Placement> parts() {
        return parts;
    }

    /** This value in other places, for {@link CLowering#asRead}. If they are its own, it is returned as it is. */
    public ValuePlacement movedTo(List<Piece> places, String reason) {
        ValuePlacement other =
                new ValuePlacement(type, passing.onlyBecause(reason), model, places, List.of(), List.of());
        return liesAt(other) ? this : other;
    }

    /** Spellings are compared, since two views of one register are the same place. */
    boolean liesAt(ValuePlacement other) {
        return this == other || toString().equals(other.toString());
    }

    /** How many bytes of data have no place. */
    long lostBytes() {
        long lost = 0;
        for (ByteRange data : Contents.dataBytes(transferred())) {
            lost += data.size();
            for (Piece piece : locate(data)) {
                lost -= piece.bytes().size();
            }
        }
        return lost;
    }

    /** Orders the pieces, drops what lies past the value's end, and joins neighbours on the stack. */
    private static List<Piece> tidy(List<Piece> given, long size, ByteOrder order) {
        List<Piece> pieces = new ArrayList<>(given);
        pieces.sort(Comparator.comparingLong(piece -> piece.bytes().first()));
        List<Piece> tidied = new ArrayList<>();
        for (Piece whole : pieces) {
            if (whole.bytes().first() >= size) {
                break;
            }
            Piece piece = whole.slice(new ByteRange(0, size - 1), order);
            if (!tidied.isEmpty() && continues(tidied.get(tidied.size() - 1), piece)) {
                Piece head = tidied.remove(tidied.size() - 1);
                piece = new Piece(
                        new ByteRange(head.bytes().first(), piece.bytes().last()), head.place());
            }
            tidied.add(piece);
        }
        return List.copyOf(tidied);
    }

    private static boolean continues(Piece head, Piece tail) {
        return head.place() instanceof Place.OnStack start
                && tail.place() instanceof Place.OnStack next
                && tail.bytes().first() == head.bytes().last() + 1
                && next.offset() == start.offset() + head.bytes().size();
    }

    private CType transferred() {
        return isIndirect() ? model.pointerTo(type) : type;
    }

    @Override
    public String toString() {
        return (isIndirect() ? "address " : "") + runs();
    }
}
