package dev.abikit.core.cc;

/** A yes-or-no fact about a part, on which a rule can depend. */
public enum ArgFlag {
    /** The value is {@code signext}. */
    SIGN_EXTEND,
    /** The value is {@code zeroext}. */
    ZERO_EXTEND,
    /** The value is {@code inreg}. */
    IN_REG,
    /** The value points to the result: it is {@code sret}, or the hidden pointer. */
    STRUCT_RETURN,
    /** The value is {@code byval}: what it points to is copied. */
    BY_VALUE,
    /** The value is {@code nest}, a static chain. */
    NEST,
    /** The argument matches an ellipsis. */
    UNNAMED,
    /** This is the first of several parts of one scalar or vector. */
    SPLIT,
    /** This is the last of several parts of one scalar or vector. */
    SPLIT_END;

    private final int mask = 1 << ordinal();

    int mask() {
        return mask;
    }
}
