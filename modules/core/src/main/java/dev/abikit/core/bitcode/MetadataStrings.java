package dev.abikit.core.bitcode;

import dev.abikit.core.type.Name;

/** The strings of a metadata block. One blob holds their lengths, in chunks of six bits, and then their bytes. */
final class MetadataStrings {
    static final MetadataStrings NONE = new MetadataStrings(new byte[0], new int[1]);

    private static final int CHUNK = 6;
    private static final int MORE = 1 << (CHUNK - 1);

    private final byte[] blob;

    /** Where each string starts, and then where the last ends. */
    private final int[] starts;

    private MetadataStrings(byte[] blob, int[] starts) {
        this.blob = blob;
        this.starts = starts;
    }

    /** Reads the record that the cursor stands on. */
    static MetadataStrings read(Cursor in) {
        byte[] blob = in.stream().record().blob().orElse(NONE.blob);
        Fields fields = in.fields();
        int count = fields.takeBelow((long) blob.length * Byte.SIZE / CHUNK + 1, "a number of strings");
        int[] starts = new int[count + 1];
        starts[0] = fields.takeBelow(blob.length + 1L, "the offset of the first string");
        long bit = 0;
        for (int i = 0; i < count; i++) {
            long end = starts[i];
            int chunk = MORE;
            for (int shift = 0; chunk >= MORE; shift += CHUNK - 1, bit += CHUNK) {
                if (shift >= Integer.SIZE || bit + CHUNK > (long) starts[0] * Byte.SIZE) {
                    throw fields.error("expected the length of each string");
                }
                chunk = chunkAt(blob, bit);
                end += (long) (chunk & (MORE - 1)) << shift;
            }
            if (end > blob.length) {
                throw fields.error("expected strings that their blob has room for");
            }
            starts[i + 1] = (int) end;
        }
        return new MetadataStrings(blob, starts);
    }

    private static int chunkAt(byte[] blob, long bit) {
        int at = (int) (bit / Byte.SIZE);
        int pair = (blob[at] & 0xFF) | (at + 1 < blob.length ? (blob[at + 1] & 0xFF) << Byte.SIZE : 0);
        return (pair >>> (int) (bit % Byte.SIZE)) & (2 * MORE - 1);
    }

    int count() {
        return starts.length - 1;
    }

    String get(int id) {
        return Name.of(blob, starts[id], starts[id + 1]).text();
    }
}
