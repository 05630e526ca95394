package dev.abikit.core.ctype;

/** The type {@code void}. */
public enum VoidType implements CType {
    VOID;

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
        return "void";
    }
}
