package dev.abikit.core.clower;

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
import java.util.Optional;
import java.util.OptionalLong;

/** Where one C argument or result travels. */
public final class ValuePlacement {
    /** The side that copies an argument that travels by address. */
    public enum Copier {
        /** The caller passes the address of a copy, which the function may change. */
        CALLER,
        /** The caller may pass the address of its own object, which the function copies before changing it. */
        CALLEE
    }

    private final CType type;
    private final Passing passing;
    private final DataModel model;
    private final Collector facts;
    private final boolean isResult;
    private final long transferredSize;
    private final List<Piece> pieces;

    ValuePlacement(CType type, Passing passing, DataModel model, Collector facts, boolean isResult) {
        this.type = type;
        this.passing = passing;
        this.model = model;
        this.facts = facts;
        this.isResult = isResult;
        this.transferredSize = isIndirect() ? model.pointerSize() : type.size();
        this.pieces = tidy(facts.pieces, transferredSize, model.byteOrder());
    }

    /** The value's type. */
    public CType type() {
        return type;
    }

    /** Whether the value stays in memory. If so, pieces, runs and fields describe the pointer to it. */
    public boolean isIndirect() {
        return passing.indirect() || facts.addressed;
    }

    /** Who copies an argument that is {@linkplain #isIndirect indirect}. The memory for a result is the caller's. */
    public Optional<Copier> copier() {
        if (!isIndirect() || isResult) {
            return Optional.empty();
        }
        return Optional.of(passing.calleeCopies() ? Copier.CALLEE : Copier.CALLER);
    }

    /** The alignment that the memory of an {@linkplain #isIndirect indirect} value must have. */
    public int memoryAlignment() {
        return passing.copyAlignment() > 0 ? passing.copyAlignment() : type.alignment();
    }

    /** Further places that the caller fills with the same bytes. The function reads the {@link #pieces}. */
    public List<Piece> secondCopies() {
        return facts.secondCopies == null ? List.of() : tidy(facts.secondCopies, type.size(), model.byteOrder());
    }

    /** All that is transferred, padding included, in ascending order of bytes. It is empty for an empty struct. */
    public List<Piece> pieces() {
        return pieces;
    }

    /** The pieces without their padding: the maximal runs of a golden table. */
    public List<Piece> runs() {
        List<Piece> runs = new ArrayList<>();
        for (ByteRange data : Contents.dataBytes(transferred(), model)) {
            runs.addAll(locate(data));
        }
        return List.copyOf(runs);
    }

    /** Where these bytes of the value lie. Padding that is not transferred is left out. */
    public List<Piece> locate(ByteRange range) {
        if (range.first() == 0 && range.last() >= transferredSize - 1) {
            return pieces;
        }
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
        for (Leaf leaf : Contents.leaves(transferred(), model)) {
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
        return facts.extension;
    }

    /** The size of the value with its extension, if it has one. */
    public long extendedSize() {
        return facts.extension == Extension.NONE ? type.size() : facts.extendedSize;
    }

    /** The size to which the sender fills one of the value's places with ones above a float, or 0 if it does not. */
    public long nanBoxedSize(Place place) {
        for (int index = 0; index < facts.parts.size(); index++) {
            Placement part = facts.parts.get(index);
            if (part.nanBoxedBits() == 0) {
                continue;
            }
            boolean here = place instanceof Place.InRegister in
                    ? part.location().registers().contains(in.register())
                    : part.location().stackOffset().equals(OptionalLong.of(((Place.OnStack) place).offset()));
            if (here) {
                return part.nanBoxedBits() / Byte.SIZE;
            }
        }
        return 0;
    }

    /** The registers and stack slots that stay empty on account of this value, as for its alignment. */
    public List<Place> skipped() {
        return List.copyOf(facts.skipped);
    }

    /** Why the value travels as it does, as clauses in the ABI's terms. */
    public List<String> reasons() {
        return passing.reasons();
    }

    /** What the engine did with the value's carriers. */
    public List<Placement> parts() {
        return List.copyOf(facts.parts);
    }

    /** This value in other places, for {@link CLowering#asRead}. If they are its own, it is returned as it is. */
    public ValuePlacement movedTo(List<Piece> places, String reason) {
        ValuePlacement other =
                new ValuePlacement(type, passing.asMisread(reason), model, facts.movedTo(places), isResult);
        return liesAt(other) ? this : other;
    }

    /** Spellings are compared, since two views of one register are the same place. */
    boolean liesAt(ValuePlacement other) {
        return this == other || toString().equals(other.toString());
    }

    /** How many bytes of data have no place. */
    long lostBytes() {
        long covered = 0;
        for (int index = 0; index < pieces.size() && pieces.get(index).bytes().first() <= covered; index++) {
            covered = Math.max(covered, pieces.get(index).bytes().last() + 1);
        }
        if (covered >= transferredSize) {
            return 0;
        }
        long lost = 0;
        for (ByteRange data : Contents.dataBytes(transferred(), model)) {
            lost += data.size();
            for (Piece piece : locate(data)) {
                lost -= piece.bytes().size();
            }
        }
        return lost;
    }

    boolean isMiscompiled() {
        return passing.miscompiled();
    }

    /** Orders the pieces, drops what lies past the value's end, and joins neighbours on the stack. */
    private static List<Piece> tidy(ShortList<Piece> given, long size, ByteOrder order) {
        if (isTidy(given, size)) {
            return given;
        }
        List<Piece> pieces = new ArrayList<>(given);
        pieces.sort(Comparator.comparingLong(piece -> piece.bytes().first()));
        List<Piece> tidied = new ArrayList<>(pieces.size());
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

    private static boolean isTidy(ShortList<Piece> pieces, long size) {
        for (int index = 0; index < pieces.size(); index++) {
            Piece piece = pieces.get(index);
            Piece before = index == 0 ? null : pieces.get(index - 1);
            if (piece.bytes().last() >= size
                    || (before != null
                            && (before.bytes().first() > piece.bytes().first() || continues(before, piece)))) {
                return false;
            }
        }
        return true;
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
