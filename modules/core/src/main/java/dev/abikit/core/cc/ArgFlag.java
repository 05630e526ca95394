package dev.abikit.core.cc;

/** A yes-or-no fact about a part, on which a rule can depend. */
public enum ArgFlag {
    /** The value is {@code signext}. */
    SIGN_EXTEND(0),
    /** The value is {@code zeroext}. */
    ZERO_EXTEND(1),
    /** The value is {@code inreg}. */
    IN_REG(2),
    /** The value points to the result: it is {@code sret}, or the hidden pointer. */
    STRUCT_RETURN(3),
    /** The value is {@code byval}: what it points to is copied. */
    BY_VALUE(4),
    /** The value is {@code nest}, a static chain. */
    NEST(5),
    /** The argument matches an ellipsis. */
    UNNAMED(6),
    /** This is the first of several parts of one scalar or vector. */
    SPLIT(7),
    /** This is the last of several parts of one scalar or vector. */
    SPLIT_END(8);

    private final int mask;

    ArgFlag(int bit) {
        this.mask = 1 << bit;
    }

    int mask() {
        return mask;
    }
}
