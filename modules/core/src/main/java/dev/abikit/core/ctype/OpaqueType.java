package dev.abikit.core.ctype;

/**
 * A type whose layout is not known. A pointer to it can be passed, and a value of it cannot.
 *
 * @param name its spelling, such as {@code struct node}
 * @param reason a clause that says why, such as {@code 'struct node' is incomplete}
 */
public record OpaqueType(String name, String reason) implements CType {
    @Override
    public long size() {
        return 0;
    }

    @Override
    public int alignment() {
        return 1;
    }

    @Override
    public boolean isComplete() {
        return false;
    }

    @Override
    public String toString() {
        return name;
    }
}
