package dev.abikit.core.bitstream.wrapper;

import dev.abikit.core.diag.InputException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;

/**
 * The header that Apple's tools put before a bitstream.
 *
 * @param offset where the stream starts in the file, in bytes
 * @param size the length of the stream, in bytes
 * @param cpuType the Mach-O CPU type
 */
public record WrapperHeader(int offset, int size, int cpuType) {
    private static final int MAGIC = 0x0B17C0DE;
    private static final int OFFSET_FIELD = 8;
    private static final int SIZE_FIELD = 12;
    private static final int CPU_FIELD = 16;
    private static final int LENGTH = 20;
    private static final int FILE_ALIGNMENT = 16;

    /** Whether a file starts with the wrapper's magic number. */
    public static boolean isPresent(byte[] file) {
        return file.length >= Integer.BYTES && littleEndian(file).getInt(0) == MAGIC;
    }

    /**
     * The header of a file, if it has one.
     *
     * @throws InputException if the header is cut, or places the stream outside the file
     */
    public static Optional<WrapperHeader> read(String source, byte[] file) {
        if (!isPresent(file)) {
            return Optional.empty();
        }
        if (file.length < LENGTH) {
            throw InputException.atByte(
                    source, file.length, "expected the rest of the wrapper header, but the file ends");
        }
        ByteBuffer fields = littleEndian(file);
        long offset = Integer.toUnsignedLong(fields.getInt(OFFSET_FIELD));
        long size = Integer.toUnsignedLong(fields.getInt(SIZE_FIELD));
        if (offset + size > file.length) {
            throw InputException.atByte(
                    source,
                    OFFSET_FIELD,
                    "expected a wrapped stream of " + size + " bytes at byte " + offset + ", but the file ends at byte "
                            + file.length);
        }
        return Optional.of(new WrapperHeader((int) offset, (int) size, fields.getInt(CPU_FIELD)));
    }

    /** The file that this header came from, around another stream. Apple's linker wants a multiple of 16 bytes. */
    public byte[] rewrap(byte[] file, byte[] stream) {
        int trailer = file.length - offset - size;
        int length = offset + stream.length + trailer;
        return littleEndian(new byte[length + ((file.length - length) & (FILE_ALIGNMENT - 1))])
                .put(file, 0, offset)
                .put(stream)
                .put(file, offset + size, trailer)
                .putInt(SIZE_FIELD, stream.length)
                .array();
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
