package dev.abikit.core.ctype;

/**
 * A parameter of a function, or an argument that follows its ellipsis.
 *
 * @param name empty if it has none
 */
public record Parameter(String name, CType type) {
    @Override
    public String toString() {
        return type.declare(name);
    }
}
