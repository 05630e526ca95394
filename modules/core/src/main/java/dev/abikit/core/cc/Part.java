package dev.abikit.core.cc;

import dev.abikit.core.legal.ValueType;
import dev.abikit.core.type.Type;

/** A register-sized piece of an argument or result: the unit that rules place. */
public record Part(ValueType type, ArgFlags flags, Origin origin) {
    /**
     * Where a part comes from.
     *
     * @param parameter the index of the argument, or {@link #RESULT}, or {@link #HIDDEN_POINTER}
     * @param type the scalar or vector that was split, after aggregates were flattened
     * @param offset where that scalar or vector lies in the argument, in bytes
     * @param piece which of its parts this is, from 0. An expanded integer's parts are in memory order.
     * @param pieces how many parts it has
     */
    public record Origin(int parameter, Type type, long offset, int piece, int pieces) {
        /** The {@code parameter} of the pointer that replaces a result too large for registers. */
        public static final int HIDDEN_POINTER = -1;
        /** The {@code parameter} of a part of the result. */
        public static final int RESULT = -2;
    }

    /** A whole value of a legal type, for use with {@link CCState} when there is no signature. */
    public static Part of(ValueType type, ArgFlags flags) {
        return new Part(type, flags, new Origin(0, type.toType(), 0, 0, 1));
    }
}
