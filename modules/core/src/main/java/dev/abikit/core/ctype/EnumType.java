package dev.abikit.core.ctype;

/**
 * An enumeration, which is laid out and passed as its underlying integer type.
 *
 * @param tag the name after {@code enum}, or empty
 */
public record EnumType(String tag, ScalarType underlying) implements CType {
    @Override
    public long size() {
        return underlying.size();
    }

    @Override
    public int alignment() {
        return underlying.alignment();
    }

    @Override
    public String toString() {
        return Spelling.tagged("enum", tag);
    }
}
