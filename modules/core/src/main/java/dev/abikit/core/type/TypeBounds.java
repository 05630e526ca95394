package dev.abikit.core.type;

import dev.abikit.core.diag.Limit;

/** Keeps every type within the limits, so that code which walks one needs no guard of its own. */
final class TypeBounds {
    private TypeBounds() {}

    static void check(Limit limit, long amount) {
        if (amount > limit.maximum()) {
            throw new IllegalArgumentException("the type " + limit.refusal());
        }
    }

    static int depth(Type type) {
        if (type instanceof ArrayType array) {
            return 1 + depth(array.element());
        }
        return type instanceof StructType struct ? struct.depth : 0;
    }

    static long terms(Type type) {
        if (type instanceof ArrayType array) {
            return 1 + terms(array.element());
        }
        return type instanceof StructType struct ? struct.terms : 1;
    }
}
