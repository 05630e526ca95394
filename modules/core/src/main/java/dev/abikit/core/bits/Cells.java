package dev.abikit.core.bits;

/** Makes cells of one word, in the normal form in which the known bits and the bounds have informed each other. */
final class Cells {
    private static final RegisterCell[] UNKNOWN = new RegisterCell[Long.SIZE + 1];

    static {
        for (int width = 1; width <= Long.SIZE; width++) {
            UNKNOWN[width] = new RegisterCell(width, 0, 0, Words.smallest(width), Words.largest(width), Links.NONE);
        }
    }

    private Cells() {}

    static RegisterCell unknown(int width) {
        return UNKNOWN[checkWidth(width)];
    }

    static RegisterCell zero(int width) {
        return width > Long.SIZE ? WideCells.filled(constant(Long.SIZE, 0), width) : constant(width, 0);
    }

    static RegisterCell constant(int width, long value) {
        long mask = -1L >>> -width;
        long signed = Words.signExtend(value, width);
        return new RegisterCell(width, ~value & mask, value & mask, signed, signed, Links.NONE);
    }

    static RegisterCell ofBits(int width, long zeros, long ones, long[] links) {
        return of(width, zeros, ones, Long.MIN_VALUE, Long.MAX_VALUE, links);
    }

    /** As {@link #of}, for a value that is the low bits of some number from {@code low} to {@code high}. */
    static RegisterCell wrapping(int width, long zeros, long ones, long low, long high, long[] links) {
        long min = Words.signExtend(low, width);
        long max = Words.signExtend(high, width);
        boolean contiguous = min <= max && max - min == high - low;
        return contiguous ? of(width, zeros, ones, min, max, links) : ofBits(width, zeros, ones, links);
    }

    /**
     * The cell with all of these facts. Facts that contradict each other describe no value, as happens in code that
     * cannot run, so any cell will do: the bounds are then left out.
     */
    static RegisterCell of(int width, long zeros, long ones, long min, long max, long[] links) {
        long mask = -1L >>> -width;
        long knownOnes = ones & mask;
        long knownZeros = zeros & mask & ~knownOnes;
        long unknown = mask & ~(knownZeros | knownOnes);
        if (unknown == 0) {
            return constant(width, knownOnes);
        }
        long sign = Words.signBit(width);
        long lowest = Words.signExtend(knownOnes | (unknown & sign), width);
        long highest = Words.signExtend(knownOnes | (unknown & ~sign), width);

        long low = Math.max(min, lowest);
        long high = Math.min(max, highest);
        if (low <= high && (low != lowest || high != highest)) {
            long alignment = Long.lowestOneBit(unknown) - 1;
            low += (knownOnes - low) & alignment;
            high -= (high - knownOnes) & alignment;
            long signs = (low ^ high) < 0 ? mask & ~Words.fillDown(~low | high) : 0;
            if (low <= high && (signs & ~unknown) != 0) {
                // These bits are all alike, and one of them is known.
                boolean negative = (signs & knownOnes) != 0;
                return of(width, negative ? zeros : zeros | signs, negative ? ones | signs : ones, low, high, links);
            }
            long prefix = mask & ~Words.fillDown(low ^ high);
            if (low <= high && (prefix & ((low & knownZeros) | (~low & knownOnes))) == 0) {
                long[] kept = Links.keep(links, unknown & ~prefix);
                return new RegisterCell(
                        width, knownZeros | (prefix & ~low), knownOnes | (prefix & low), low, high, kept);
            }
        }
        return new RegisterCell(width, knownZeros, knownOnes, lowest, highest, Links.keep(links, unknown));
    }

    static int checkWidth(int width) {
        if (width < 1 || width > Long.SIZE) {
            throw new IllegalArgumentException("this operation needs 1 to 64 bits, not " + width);
        }
        return width;
    }

    static void checkSameWidth(RegisterCell left, RegisterCell right) {
        if (left.width != right.width) {
            throw new IllegalArgumentException("the operands have " + left.width + " and " + right.width + " bits");
        }
    }
}
