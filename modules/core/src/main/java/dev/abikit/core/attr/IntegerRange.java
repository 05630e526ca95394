package dev.abikit.core.attr;

import java.math.BigInteger;

/**
 * The integers of one width from {@code lower} up to but excluding {@code upper}, wrapping round if
 * need be. Bounds may be given signed or unsigned, and are kept signed. Only the empty range has equal
 * bounds, and they are 0.
 */
public record IntegerRange(int bits, BigInteger lower, BigInteger upper) {
    /** Refuses a bound that does not fit the width, and equal bounds other than 0. */
    public IntegerRange {
        if (bits < 1) {
            throw new IllegalArgumentException("a range needs a width of at least one bit");
        }
        lower = signed(lower, bits);
        upper = signed(upper, bits);
        if (lower.equals(upper) && lower.signum() != 0) {
            throw new IllegalArgumentException("only the empty range, from 0 to 0, has equal bounds");
        }
    }

    /** Returns the range between two bounds that fit a {@code long}. */
    public static IntegerRange of(int bits, long lower, long upper) {
        return new IntegerRange(bits, BigInteger.valueOf(lower), BigInteger.valueOf(upper));
    }

    private static BigInteger signed(BigInteger bound, int bits) {
        if (bound.bitLength() < bits) {
            return bound;
        }
        if (bound.signum() < 0 || bound.bitLength() > bits) {
            throw new IllegalArgumentException("a bound of the range does not fit i" + bits);
        }
        return bound.subtract(BigInteger.ONE.shiftLeft(bits));
    }
}
