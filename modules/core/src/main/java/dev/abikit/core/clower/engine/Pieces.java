package dev.abikit.core.clower.engine;

import dev.abikit.core.clower.Piece;
import dev.abikit.core.clower.Place;
import dev.abikit.core.clower.ValuePlacement;
import dev.abikit.core.ctype.ByteRange;
import dev.abikit.core.ctype.CType;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Brings the pieces of a value into their one order, and finds the bytes that none of them has. */
public final class Pieces {
    private Pieces() {}

    /** Orders the pieces, drops what lies past the value's end, and joins neighbours on the stack. */
    public static List<Piece> tidy(List<Piece> given, long size, ByteOrder order) {
        if (isTidy(given, size)) {
            return List.copyOf(given);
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

    private static boolean isTidy(List<Piece> pieces, long size) {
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
                && isPlain(head)
                && isPlain(tail)
                && tail.bytes().first() == head.bytes().last() + 1
                && next.offset() == start.offset() + head.bytes().size();
    }

    private static boolean isPlain(Piece piece) {
        return piece.form() == Piece.Form.BYTES && piece.nanBoxedSize() == 0;
    }

    /** How many bytes of a value's data have no place. */
    static long lostBytes(ValuePlacement value) {
        List<Piece> pieces = value.pieces();
        long covered = 0;
        for (int index = 0; index < pieces.size() && pieces.get(index).bytes().first() <= covered; index++) {
            covered = Math.max(covered, pieces.get(index).bytes().last() + 1);
        }
        CType transferred = value.transferred();
        if (covered >= transferred.size()) {
            return 0;
        }
        long lost = 0;
        for (ByteRange data : transferred.dataBytes()) {
            lost += data.size();
            for (Piece piece : value.locate(data)) {
                lost -= piece.bytes().size();
            }
        }
        return lost;
    }
}
