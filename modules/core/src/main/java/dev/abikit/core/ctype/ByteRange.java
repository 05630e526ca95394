package dev.abikit.core.ctype;

/** The bytes of a value from {@code first} to {@code last}, both included, numbered as in memory. */
public record ByteRange(long first, long last) {
    /** Refuses an empty range, and a negative start. */
    public ByteRange {
        if (first < 0 || last < first) {
            throw new IllegalArgumentException("not a range of bytes: " + first + ".." + last);
        }
    }

    public long size() {
        return last - first + 1;
    }

    /** Whether some byte is in both ranges. */
    public boolean overlaps(ByteRange other) {
        return first <= other.last && other.first <= last;
    }

    @Override
    public String toString() {
        return first + ".." + last;
    }
}
