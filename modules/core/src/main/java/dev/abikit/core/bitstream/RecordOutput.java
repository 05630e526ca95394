package dev.abikit.core.bitstream;

import java.util.List;

/** Encodes records. */
final class RecordOutput {
    private final BitOutput out;

    RecordOutput(BitOutput out) {
        this.out = out;
    }

    void writePlain(BitRecord record, int idWidth) {
        out.fixed(Layout.PLAIN_RECORD, idWidth);
        out.vbr(record.code(), Layout.RECORD_VBR);
        out.vbr(record.size(), Layout.RECORD_VBR);
        for (int i = 0; i < record.size(); i++) {
            out.vbr(record.operand(i), Layout.RECORD_VBR);
        }
    }

    /** Writes what follows the id of an abbreviation that fits the record. */
    void writeAbbreviated(List<Encoding> fields, BitRecord record) {
        writeScalar((Encoding.Scalar) fields.get(0), record.code());
        int next = 0;
        for (Encoding field : fields.subList(1, fields.size())) {
            if (field instanceof Encoding.Scalar scalar) {
                writeScalar(scalar, record.operand(next++));
            } else if (field instanceof Encoding.Array array) {
                out.vbr((long) record.size() - next, Layout.RECORD_VBR);
                while (next < record.size()) {
                    writeScalar(array.element(), record.operand(next++));
                }
            } else {
                writeBlob(record.blob().orElseThrow());
            }
        }
    }

    private void writeScalar(Encoding.Scalar field, long value) {
        if (field instanceof Encoding.Fixed fixed) {
            out.fixed(value, fixed.width());
        } else if (field instanceof Encoding.Vbr vbr) {
            out.vbr(value, vbr.width());
        } else if (field instanceof Encoding.Char6) {
            out.fixed(Layout.CHAR6_ALPHABET.indexOf((int) value), Layout.CHAR6_WIDTH);
        }
    }

    private void writeBlob(byte[] bytes) {
        out.vbr(bytes.length, Layout.RECORD_VBR);
        out.alignToWord();
        for (byte value : bytes) {
            out.fixed(Byte.toUnsignedLong(value), Byte.SIZE);
        }
        out.alignToWord();
    }
}
