package dev.abikit.core.bitstream;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Makes the files that Apple's tools write: a header of five words, and then the bitstream. */
public final class AppleWrapper {
    private static final int HEADER_BYTES = 5 * Integer.BYTES;

    private AppleWrapper() {}

    public static byte[] around(byte[] stream, int cpuType) {
        return ByteBuffer.allocate(HEADER_BYTES + stream.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(0x0B17C0DE)
                .putInt(0)
                .putInt(HEADER_BYTES)
                .putInt(stream.length)
                .putInt(cpuType)
                .put(stream)
                .array();
    }
}
