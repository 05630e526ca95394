package dev.abikit.core.ctype;

/**
 * A type with qualifiers, which change its spelling and not its layout.
 *
 * @param qualifiers as they are written, such as {@code const volatile}
 */
public record QualifiedType(String qualifiers, CType type) implements CType {
    @Override
    public long size() {
        return type.size();
    }

    @Override
    public int alignment() {
        return type.alignment();
    }

    @Override
    public boolean isComplete() {
        return type.isComplete();
    }

    @Override
    public CType canonical() {
        return type.canonical();
    }

    @Override
    public String toString() {
        return declare("");
    }
}
