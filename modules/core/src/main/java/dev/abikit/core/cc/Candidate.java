package dev.abikit.core.cc;

import dev.abikit.core.cc.engine.Grouping;
import dev.abikit.core.legal.ValueType;
import dev.abikit.core.machine.Register;
import dev.abikit.core.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A part on its way through the rules, which may change its type before one places it. Valid only during a rule. */
public final class Candidate {
    private final List<Part> parts;
    private final int valueNumber;
    private final Part part;
    private ValueType locationType;
    private LocInfo info = LocInfo.FULL;
    private boolean custom;
    private int nanBoxedBits;
    /** How many parts after this one travel behind its address. */
    private int followers;

    /** The parts on which the rule that is being tried acts. */
    Grouping grouping = Grouping.PART;

    /** The {@linkplain Rule#markOf mark} of the location's type. */
    long typeMark;

    Candidate(List<Part> parts, int valueNumber) {
        this.parts = parts;
        this.valueNumber = valueNumber;
        this.part = parts.get(valueNumber);
        this.locationType = part.type();
        this.typeMark = Rule.markOf(locationType);
    }

    /** The part's index in its list. */
    public int valueNumber() {
        return valueNumber;
    }

    /** The part as it came. */
    public Part part() {
        return part;
    }

    /** The part's flags. Once a rule has replaced the part by its address, they are those of one whole, aligned pointer. */
    public ArgFlags flags() {
        return info == LocInfo.INDIRECT ? part.flags().ofAddress(locationType.bytes()) : part.flags();
    }

    /** The scalar or vector from which the part was split. */
    public Type originalType() {
        return part.origin().type();
    }

    /** The type of the whole argument or result, which may be an aggregate. */
    public Type argumentType() {
        Type aggregate = part.flags().aggregate();
        return aggregate == null ? originalType() : aggregate;
    }

    /** All parts of the argument or result, this one included. */
    public List<Part> argument() {
        return Collections.unmodifiableList(
                parts.subList(Grouping.ARGUMENT.start(parts, valueNumber), Grouping.ARGUMENT.end(parts, valueNumber)));
    }

    /**
     * The parts on which the rule acts, beginning with this one: more than one only after {@link
     * Rule.Builder#wholeArgument} or {@link Rule.Builder#wholeValue}. Those of this part's type are converted as it is,
     * and other vectors of its width are taken as its type.
     */
    public List<Candidate> group() {
        int size = groupSize();
        List<Candidate> group = new ArrayList<>(size);
        group.add(this);
        for (int distance = 1; distance < size; distance++) {
            Candidate member = new Candidate(parts, valueNumber + distance);
            ValueType own = member.locationType;
            if (own.equals(part.type())) {
                member.convert(locationType, info);
            } else if (own.isVector() && part.type().isVector() && own.bits() == locationType.bits()) {
                member.convert(locationType, own.equals(locationType) ? LocInfo.FULL : LocInfo.BCVT);
            }
            group.add(member);
        }
        return group;
    }

    /** The number of parts in the {@link #group}. The address that has replaced a group is one part. */
    public int groupSize() {
        return followers > 0 ? 1 : grouping.end(parts, valueNumber) - valueNumber;
    }

    boolean beginsGroup() {
        return grouping.beginsAt(parts, valueNumber);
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
        this.typeMark = Rule.markOf(type);
        this.info = how;
    }

    /** States that the sender fills the location with ones above the value, up to this width. */
    public void nanBox(int bits) {
        nanBoxedBits = bits;
    }

    int nanBoxedBits() {
        return nanBoxedBits;
    }

    /** Lets one pointer stand for the whole group. */
    public void replaceByAddress(ValueType pointer) {
        convert(pointer, LocInfo.INDIRECT);
        followers = groupSize() - 1;
    }

    int followers() {
        return followers;
    }

    /** Marks the part's locations as {@linkplain CCValAssign#custom custom}. */
    public void markCustom() {
        custom = true;
    }

    /** A copy, from which {@link #restore} can undo what a rule does. */
    Candidate snapshot() {
        Candidate copy = new Candidate(parts, valueNumber);
        copy.restore(this);
        return copy;
    }

    void restore(Candidate snapshot) {
        convert(snapshot.locationType, snapshot.info);
        custom = snapshot.custom;
        nanBoxedBits = snapshot.nanBoxedBits;
        followers = snapshot.followers;
    }

    /** The part in a register, ready for {@link CCState#add}. */
    public CCValAssign in(Register register) {
        return at(new PartLocation.InRegister(register));
    }

    /** The part at a location, ready for {@link CCState#add}. */
    public CCValAssign at(PartLocation location) {
        return new CCValAssign(valueNumber, part.type(), locationType, info, location, custom);
    }
}
