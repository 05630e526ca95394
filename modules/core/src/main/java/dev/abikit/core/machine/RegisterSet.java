package dev.abikit.core.machine;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A changing set of register bits: a register is in use when any register that overlaps it has been added. */
public final class RegisterSet {
    /** The first 128 units, enough for most targets, are kept where no array is needed. */
    private long low;

    private long high;
    private @Nullable BitSet rest;

    /** An empty set. */
    public RegisterSet() {}

    /** Marks a register, and with it every alias. */
    public void add(Register register) {
        low |= register.units.low;
        high |= register.units.high;
        if (register.units.rest != null) {
            rest().or(register.units.rest);
        }
    }

    /** Whether the register shares a bit with one that has been added. */
    public boolean overlaps(Register register) {
        RegisterSet units = register.units;
        return ((low & units.low) | (high & units.high)) != 0
                || (rest != null && units.rest != null && rest.intersects(units.rest));
    }

    /** Makes this set equal to another. */
    public void copyFrom(RegisterSet other) {
        low = other.low;
        high = other.high;
        rest = other.rest == null ? null : (BitSet) other.rest.clone();
    }

    /** A unit is a register with no parts. Two registers overlap when they have a unit in common. */
    void addUnit(int unit) {
        if (unit < Long.SIZE) {
            low |= 1L << unit;
        } else if (unit < 2 * Long.SIZE) {
            high |= 1L << (unit - Long.SIZE);
        } else {
            rest().set(unit);
        }
    }

    private BitSet rest() {
        if (rest == null) {
            rest = new BitSet();
        }
        return rest;
    }
}
