package dev.abikit.core.bits;

/** Quotients and remainders. Each describes the result for the divisors other than zero, of which there must be one. */
final class CellQuotients {
    private CellQuotients() {}

    /** A division that leaves a divisor of zero to its caller. */
    interface Division {
        RegisterCell of(RegisterCell dividend, RegisterCell divisor);
    }

    static RegisterCell divide(RegisterCell a, RegisterCell b, RegisterCell byZero, Division division) {
        RegisterCell isZero = b.compare(Comparison.EQUAL, Cells.constant(b.width, 0));
        return isZero.ones != 0 ? byZero : CellLogic.select(isZero, byZero, division.of(a, b));
    }

    static RegisterCell quotient(RegisterCell a, RegisterCell b) {
        if (a.isConstant() && b.isConstant()) {
            return Cells.constant(a.width, a.min / b.min);
        }
        if (a.min >= 0 && b.min >= 0) {
            return unsignedQuotient(a, b);
        }
        if (b.min >= 0) {
            long least = Math.max(b.min, 1);
            return between(a, a.min / least, a.max / (a.max < 0 ? b.max : least));
        }
        // The least number has no negation, and dividing it by -1 wraps around.
        long magnitude = Math.max(-a.min, a.max);
        return a.min == Words.smallest(a.width) ? Cells.unknown(a.width) : between(a, -magnitude, magnitude);
    }

    static RegisterCell unsignedQuotient(RegisterCell a, RegisterCell b) {
        if (CellArithmetic.isPowerOfTwo(b)) {
            return CellMoves.shiftRightLogical(a, Long.numberOfTrailingZeros(b.ones));
        }
        long low = Long.divideUnsigned(a.unsignedMin(), b.unsignedMax());
        long high = Long.divideUnsigned(a.unsignedMax(), b.unsignedMin() == 0 ? 1 : b.unsignedMin());
        return Cells.unsignedBetween(a.width, 0, 0, low, high);
    }

    /** It has the dividend's sign, and a smaller magnitude than the divisor. */
    static RegisterCell remainder(RegisterCell a, RegisterCell b) {
        if (a.isConstant() && b.isConstant()) {
            return Cells.constant(a.width, a.min % b.min);
        }
        if (a.min >= 0 && b.min >= 0) {
            return unsignedRemainder(a, b);
        }
        long magnitude = Math.max(b.min < 0 ? ~b.min : 0, b.max > 0 ? b.max - 1 : 0);
        long low = Math.min(0, Math.max(a.min, -magnitude));
        long high = Math.max(0, Math.min(a.max, magnitude));
        long kept = keptBits(b);
        return Cells.of(a.width, a.zeros & kept, a.ones & kept, low, high, Links.keep(a.links, kept));
    }

    static RegisterCell unsignedRemainder(RegisterCell a, RegisterCell b) {
        if (a.isConstant() && b.isConstant()) {
            return Cells.constant(a.width, Long.remainderUnsigned(a.ones, b.ones));
        }
        if (Long.compareUnsigned(a.unsignedMax(), b.unsignedMin()) < 0) {
            return a;
        }
        long high = Long.compareUnsigned(a.unsignedMax(), b.unsignedMax()) < 0 ? a.unsignedMax() : b.unsignedMax() - 1;
        long kept = keptBits(b);
        RegisterCell bounded = Cells.unsignedBetween(a.width, a.zeros & kept, a.ones & kept, 0, high);
        // It keeps the sign bits that both have: it is the dividend, below a positive divisor, or their difference.
        long magnitude = CellLogic.magnitude(a, b);
        long min = Math.max(bounded.min, ~magnitude);
        long max = Math.min(bounded.max, magnitude);
        return Cells.of(a.width, bounded.zeros, bounded.ones, min, max, Links.keep(a.links, kept));
    }

    /** Taking away multiples of the divisor leaves the bits below its lowest 1 as they are. */
    private static long keptBits(RegisterCell divisor) {
        return Words.lowBits(Words.trailingOnes(divisor.zeros));
    }

    private static RegisterCell between(RegisterCell a, long low, long high) {
        return Cells.of(a.width, 0, 0, low, high, Links.NONE);
    }
}
