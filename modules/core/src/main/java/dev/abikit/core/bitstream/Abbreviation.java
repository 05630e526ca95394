package dev.abikit.core.bitstream;

import java.util.List;

/**
 * A compact layout for records of one shape.
 *
 * @param fields the encoding of the record's code, then those of its operands
 */
public record Abbreviation(List<Encoding> fields) {
    /** Refuses a layout with no code, or with an array or blob anywhere but last. */
    public Abbreviation {
        fields = List.copyOf(fields);
        if (fields.isEmpty() || !(fields.get(0) instanceof Encoding.Scalar)) {
            throw new IllegalArgumentException("an abbreviation must start with a single field for the record's code");
        }
        for (Encoding field : fields.subList(0, fields.size() - 1)) {
            if (!(field instanceof Encoding.Scalar)) {
                throw new IllegalArgumentException("an array or blob must be the last field of an abbreviation");
            }
        }
    }

    /** The abbreviation with these fields. */
    public static Abbreviation of(Encoding... fields) {
        return new Abbreviation(List.of(fields));
    }

    /** Whether a record can be written with this abbreviation. */
    boolean fits(BitRecord record) {
        Encoding last = fields.get(fields.size() - 1);
        int scalars = last instanceof Encoding.Scalar ? fields.size() : fields.size() - 1;
        int values = record.size() + 1;
        boolean countFits = last instanceof Encoding.Array ? values >= scalars : values == scalars;
        if (!countFits || record.hasBlob() != (last instanceof Encoding.Blob)) {
            return false;
        }
        for (int i = 0; i < values; i++) {
            if (!encodingOf(i).holds(i == 0 ? record.code() : record.operand(i - 1))) {
                return false;
            }
        }
        return true;
    }

    /** The encoding of a record's nth value, where the code is value 0. */
    private Encoding.Scalar encodingOf(int nth) {
        Encoding field = fields.get(Math.min(nth, fields.size() - 1));
        return field instanceof Encoding.Array array ? array.element() : (Encoding.Scalar) field;
    }
}
