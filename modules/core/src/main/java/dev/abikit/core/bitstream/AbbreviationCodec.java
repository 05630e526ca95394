package dev.abikit.core.bitstream;

import java.util.ArrayList;
import java.util.List;

/** Reads and writes the definition of an abbreviation. In the stream, an array's element is a field of its own. */
final class AbbreviationCodec {
    private static final int SHORTEST_FIELD = 1 + Layout.ENCODING_WIDTH;

    /** Stands for a literal, which has a flag instead of an encoding number. */
    private static final int LITERAL = -1;

    private AbbreviationCodec() {}

    static Abbreviation read(BitInput in, long blockEnd) {
        long start = in.position();
        int count = in.count(Layout.FIELD_COUNT_VBR, SHORTEST_FIELD, blockEnd, "a number of abbreviation fields");
        List<Encoding> fields = new ArrayList<>();
        try {
            for (int i = 0; i < count; i++) {
                int kind = readKind(in);
                if (kind == Layout.BLOB) {
                    fields.add(new Encoding.Blob());
                } else if (kind != Layout.ARRAY) {
                    fields.add(readScalar(in, kind));
                } else if (++i < count) {
                    fields.add(new Encoding.Array(readScalar(in, readKind(in))));
                } else {
                    throw in.error(in.position(), "expected the encoding of an array's elements");
                }
            }
            return new Abbreviation(fields);
        } catch (IllegalArgumentException invalid) {
            throw in.error(start, "expected a valid abbreviation: " + invalid.getMessage());
        }
    }

    private static int readKind(BitInput in) {
        boolean literal = in.fixed(1, "an abbreviation's field") == 1;
        return literal ? LITERAL : (int) in.fixed(Layout.ENCODING_WIDTH, "an encoding");
    }

    private static Encoding.Scalar readScalar(BitInput in, int kind) {
        return switch (kind) {
            case LITERAL -> new Encoding.Literal(in.vbr(Layout.LITERAL_VBR, "a literal"));
            case Layout.CHAR6 -> new Encoding.Char6();
            case Layout.FIXED, Layout.VBR -> {
                int width = in.smallVbr(Layout.FIELD_WIDTH_VBR, "a field's width");
                // LLVM writes a width of zero for a field that can only be zero.
                if (width == 0) {
                    yield new Encoding.Literal(0);
                }
                yield kind == Layout.FIXED ? new Encoding.Fixed(width) : new Encoding.Vbr(width);
            }
            default -> throw in.error(in.position(), "expected the encoding of a number, found encoding " + kind);
        };
    }

    static void write(BitOutput out, Abbreviation abbreviation) {
        List<Encoding> fields = abbreviation.fields();
        boolean endsInArray = fields.get(fields.size() - 1) instanceof Encoding.Array;
        out.vbr(fields.size() + (endsInArray ? 1L : 0L), Layout.FIELD_COUNT_VBR);
        for (Encoding field : fields) {
            writeField(out, field);
        }
    }

    private static void writeField(BitOutput out, Encoding field) {
        out.fixed(field instanceof Encoding.Literal ? 1 : 0, 1);
        if (field instanceof Encoding.Literal literal) {
            out.vbr(literal.value(), Layout.LITERAL_VBR);
        } else if (field instanceof Encoding.Fixed fixed) {
            out.fixed(Layout.FIXED, Layout.ENCODING_WIDTH);
            out.vbr(fixed.width(), Layout.FIELD_WIDTH_VBR);
        } else if (field instanceof Encoding.Vbr vbr) {
            out.fixed(Layout.VBR, Layout.ENCODING_WIDTH);
            out.vbr(vbr.width(), Layout.FIELD_WIDTH_VBR);
        } else if (field instanceof Encoding.Array array) {
            out.fixed(Layout.ARRAY, Layout.ENCODING_WIDTH);
            writeField(out, array.element());
        } else {
            out.fixed(field instanceof Encoding.Char6 ? Layout.CHAR6 : Layout.BLOB, Layout.ENCODING_WIDTH);
        }
    }
}
