package dev.abikit.core.bitstream;

import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An immutable record: a code, unsigned operands and perhaps a blob of bytes. */
public final class BitRecord {
    private final int code;
    private final long[] operands;
    private final byte @Nullable [] blob;

    BitRecord(int code, long[] operands, byte @Nullable [] blob) {
        this.code = code;
        this.operands = operands;
        this.blob = blob;
    }

    /** The record with this code, which must not be negative, and these operands. */
    public static BitRecord of(int code, long... operands) {
        if (code < 0) {
            throw new IllegalArgumentException("a record's code cannot be negative: " + code);
        }
        return new BitRecord(code, operands.clone(), null);
    }

    /** This record with a blob after its operands. Only an abbreviation can write it. */
    public BitRecord withBlob(byte[] bytes) {
        return new BitRecord(code, operands, bytes.clone());
    }

    /** The code, whose meaning depends on the enclosing block. */
    public int code() {
        return code;
    }

    /** The number of operands. */
    public int size() {
        return operands.length;
    }

    /** The operand at an index below {@link #size}. */
    public long operand(int index) {
        return operands[index];
    }

    /** A copy of the blob, if there is one. */
    public Optional<byte[]> blob() {
        return blob == null ? Optional.empty() : Optional.of(blob.clone());
    }

    boolean hasBlob() {
        return blob != null;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BitRecord that
                && code == that.code
                && Arrays.equals(operands, that.operands)
                && Arrays.equals(blob, that.blob);
    }

    @Override
    public int hashCode() {
        return Objects.hash(code, Arrays.hashCode(operands), Arrays.hashCode(blob));
    }

    @Override
    public String toString() {
        return "record " + code + " " + Arrays.toString(operands)
                + (blob == null ? "" : " + " + blob.length + " bytes");
    }
}
