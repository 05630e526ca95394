package dev.abikit.target.mips.c;

import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.clower.Carrier;
import dev.abikit.core.clower.Passing;

/**
 * Every MIPS ABI lays the arguments out as a row of word-sized slots, of which the first travel in registers. This
 * counts the slots that the carriers so far will take, so as to know when a value needs a filler to align it.
 */
final class Slots {
    private final int slotSize;
    private long taken;

    Slots(int slotSize) {
        this.slotSize = slotSize;
    }

    /** How many of the remaining slots are registers: O32 has four in all, and N32 and N64 have eight. */
    long registersLeft() {
        return Math.max(0, (slotSize == 4 ? 4 : 8) - taken);
    }

    /** Whether the next value starts in a register, if it has this alignment. */
    boolean startsInRegister(int alignment) {
        return registersLeft() > (misaligns(alignment) ? 1 : 0);
    }

    private boolean isOdd() {
        return taken % 2 == 1;
    }

    /** Whether a value of this alignment cannot start in the next slot. No value is aligned to more than two. */
    boolean misaligns(int alignment) {
        return alignment > slotSize && isOdd();
    }

    /** Takes the next slots for a value, after skipping one if its alignment asks for that. */
    Passing takeAligned(Passing passing, int alignment) {
        if (!misaligns(alignment)) {
            return take(passing);
        }
        String reason = "a value aligned to " + alignment + " bytes starts at an even slot";
        boolean alignsItself =
                !passing.carriers().isEmpty() && isO32Pair(passing.carriers().get(0));
        return take(alignsItself ? passing.because(reason) : passing.afterFiller(reason, slotSize));
    }

    /** Takes the next slots for a value. */
    Passing take(Passing passing) {
        for (Carrier carrier : passing.carriers()) {
            taken += isOdd() && isO32Pair(carrier) ? 1 : 0;
            taken += Math.max(1, (carrier.size() + slotSize - 1) / slotSize);
        }
        return passing;
    }

    /** O32's convention itself moves a 64-bit scalar to an even slot. */
    private boolean isO32Pair(Carrier carrier) {
        return slotSize == 4 && carrier.size() == 8 && !carrier.attributes().has(AttrKind.BY_VAL);
    }
}
