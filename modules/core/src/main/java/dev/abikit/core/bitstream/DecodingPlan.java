package dev.abikit.core.bitstream;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An abbreviation in the form that is quickest to decode: testing each field's type costs more than reading it. */
final class DecodingPlan {
    /** A record with no abbreviation is laid out as if it had this one. */
    static final DecodingPlan PLAIN = new DecodingPlan(Abbreviation.of(
            new Encoding.Vbr(Layout.RECORD_VBR), new Encoding.Array(new Encoding.Vbr(Layout.RECORD_VBR))));

    final Abbreviation abbreviation;

    /** The code, then the operands before any array or blob. */
    final Field[] scalars;

    final @Nullable Field arrayElement;
    final boolean endsInBlob;

    /**
     * One number's encoding. A literal has a width of zero.
     *
     * @param plainBelow the least value of its bits that does not stand for itself: 0 for a character, and for a number
     *     of variable width the bit which says that more follows
     */
    record Field(int width, long literal, long plainBelow) {
        static Field of(Encoding encoding) {
            if (encoding instanceof Encoding.Literal literal) {
                return new Field(0, literal.value(), Long.MAX_VALUE);
            } else if (encoding instanceof Encoding.Fixed fixed) {
                return new Field(fixed.width(), 0, Long.MAX_VALUE);
            } else if (encoding instanceof Encoding.Vbr vbr) {
                return new Field(vbr.width(), 0, 1L << (vbr.width() - 1));
            }
            return new Field(Layout.CHAR6_WIDTH, 0, 0);
        }
    }

    DecodingPlan(Abbreviation abbreviation) {
        this.abbreviation = abbreviation;
        List<Encoding> fields = abbreviation.fields();
        Encoding last = fields.get(fields.size() - 1);
        arrayElement = last instanceof Encoding.Array array ? Field.of(array.element()) : null;
        endsInBlob = last instanceof Encoding.Blob;
        scalars = new Field[last instanceof Encoding.Scalar ? fields.size() : fields.size() - 1];
        for (int i = 0; i < scalars.length; i++) {
            scalars[i] = Field.of(fields.get(i));
        }
    }
}
