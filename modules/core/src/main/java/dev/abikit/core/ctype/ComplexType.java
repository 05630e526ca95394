package dev.abikit.core.ctype;

/** A {@code _Complex} type: the real part, then the imaginary part. GNU C allows integer parts too. */
public record ComplexType(ScalarType element) implements CType {
    @Override
    public long size() {
        return 2 * element.size();
    }

    @Override
    public int alignment() {
        return element.alignment();
    }

    @Override
    public String toString() {
        return "_Complex " + element;
    }
}
