package dev.abikit.core.cc;

import dev.abikit.core.legal.ValueType;
import dev.abikit.core.machine.Register;
import dev.abikit.core.type.Type;

/** A part on its way through the rules, which may change its type before one places it. Valid only during a rule. */
public final class Candidate {
    private final int valueNumber;
    private final Part part;
    private final ArgFlags flags;
    private ValueType locationType;
    private LocInfo info = LocInfo.FULL;

    Candidate(int valueNumber, Part part) {
        this.valueNumber = valueNumber;
        this.part = part;
        this.flags = part.flags();
        this.locationType = part.type();
    }

    /** The part's index in its list. */
    public int valueNumber() {
        return valueNumber;
    }

    /** The part as it came. */
    public Part part() {
        return part;
    }

    /** The part's flags. */
    public ArgFlags flags() {
        return flags;
    }

    /** The scalar or vector from which the part was split. */
    public Type originalType() {
        return part.origin().type();
    }

    /** The type as the rules so far have left it. */
    public ValueType locationType() {
        return locationType;
    }

    /** How the part fills that type. */
    public LocInfo info() {
        return info;
    }

    /** Changes the type that later rules see. */
    public void convert(ValueType type, LocInfo how) {
        this.locationType = type;
        this.info = how;
    }

    /** The part in a register, ready for {@link CCState#add}. */
    public CCValAssign in(Register register) {
        return at(new Location.InRegister(register));
    }

    /** The part at a location, ready for {@link CCState#add}. */
    public CCValAssign at(Location location) {
        return new CCValAssign(valueNumber, part.type(), locationType, info, location, false);
    }
}
