package dev.abikit.core.legal;

/** A value as {@code count} parts of one register type. */
public record Breakdown(ValueType type, long count) {
    /** The parts of so many such values. */
    public Breakdown times(long values) {
        return new Breakdown(type, count * values);
    }
}
