package dev.abikit.core.type;

import dev.abikit.core.diag.Limit;

/** An array, which may be empty. */
public record ArrayType(Type element, long count) implements Type {
    /** Refuses a negative length, and nesting past the limit. */
    public ArrayType {
        if (count < 0) {
            throw new IllegalArgumentException("an array's length cannot be negative");
        }
        TypeBounds.checkMember(element);
        TypeBounds.check(Limit.NESTING, TypeBounds.depth(element) + 1);
    }

    @Override
    public String toString() {
        return "[" + count + " x " + element + "]";
    }
}
