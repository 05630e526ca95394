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

    /** One number's encoding. A literal has a width of zero. */
    record Field(int width, boolean variable, boolean character, long literal) {
        static Field of(Encoding encoding) {
            if (encoding instanceof Encoding.Literal literal) {
                return new Field(0, false, false, literal.value());
            } else if (encoding instanceof Encoding.Fixed fixed) {
                return new Field(fixed.width(), false, false, 0);
            } else if (encoding instanceof Encoding.Vbr vbr) {
                return new Field(vbr.width(), true, false, 0);
            }
            return new Field(Layout.CHAR6_WIDTH, false, true, 0);
        }

        long read(BitInput in) {
            if (variable) {
                return in.vbr(width, "an operand");
            } else if (width == 0) {
                return literal;
            }
            long value = in.fixed(width, "an operand");
            return character ? Layout.CHAR6_ALPHABET.charAt((int) value) : value;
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
