package dev.abikit.core.ctype;

/**
 * A pointer, as {@link DataModel#pointerTo} makes it.
 *
 * @param pointee an {@link OpaqueType} for a struct that was not yet defined where the pointer was declared
 */
public record PointerType(CType pointee, long size, int alignment) implements CType {
    @Override
    public String toString() {
        return declare("");
    }
}
