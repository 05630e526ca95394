package dev.abikit.core.cc;

import dev.abikit.core.cc.LocationList.Remarks;
import dev.abikit.core.legal.ValueType;
import dev.abikit.core.machine.Register;
import dev.abikit.core.type.IntegerType;
import java.util.List;
import java.util.Optional;

/**
 * A part in its location, with all that its sender must do.
 *
 * @param steps the rules that led here, which are worked out on first use. Of several locations that one rule handed
 *     out, the first has them.
 */
public record Placement(Part part, CCValAssign assign, List<Step> steps) {
    /** Copies the list. */
    public Placement {
        steps = steps instanceof Analysis.Steps ? steps : List.copyOf(steps);
    }

    /** The index of the argument, or one of the constants of {@link Part.Origin}. */
    public int parameter() {
        return part.origin().parameter();
    }

    /** The register or stack slot. */
    public Location location() {
        return assign.location();
    }

    /** The first byte of the argument that is here, as the argument would lie in memory. */
    public long offset() {
        return share().offset();
    }

    /** How many bytes of the argument are here, or behind the {@linkplain #isAddress address} that is here. */
    public long size() {
        return share().size();
    }

    private Share share() {
        if (!(steps instanceof Analysis.Steps own)) {
            return Share.of(part, false);
        }
        return Share.of(part, own.analysis.abi.dataLayout().isBigEndian())
                .in(part, own.analysis.locations, own.location);
    }

    /** Whether the location holds the address of a copy that the caller made, in place of the bytes. */
    public boolean isAddress() {
        return assign.info() == LocInfo.INDIRECT
                || (part.flags().has(ArgFlag.BY_VALUE) && !(location() instanceof Location.ByValue));
    }

    /** The alignment of the copy behind an {@linkplain #isAddress address}. */
    public long copyAlignment() {
        if (part.flags().has(ArgFlag.BY_VALUE) || !(steps instanceof Analysis.Steps own)) {
            return part.flags().alignment();
        }
        // Where each part of a long vector has an address of its own, each copy is one of the part's type.
        boolean alone = part.type().isVector() && part.origin().pieces() > 1;
        return own.analysis
                .abi
                .dataLayout()
                .alignment(alone ? part.type().toType() : part.origin().type());
    }

    /**
     * How the value fills its {@link #extendedBits}. This counts the widening of a small integer before the rules see
     * it, for which the location's own word is "full".
     */
    public LocInfo extension() {
        LocInfo info = assign.info();
        if (!(part.origin().type() instanceof IntegerType integer)) {
            return info;
        }
        if (integer.bits() < extendedBits()) {
            return info == LocInfo.FULL ? LocInfo.extension(part.flags()) : info;
        }
        return info.isExtended() && remarks().shortSlot > 0 ? LocInfo.FULL : info;
    }

    /** The width that the scalar or vector has in all of its locations together. */
    public long extendedBits() {
        long slot = remarks().shortSlot;
        long bits = (slot > 0 ? slot * Byte.SIZE : assign.locationType().bits())
                * part.origin().pieces();
        // A caller may look at less of a result than the function owes it.
        if (parameter() == Part.Origin.RESULT
                && LocInfo.extension(part.flags()) != LocInfo.AEXT
                && part.origin().type() instanceof IntegerType integer
                && steps instanceof Analysis.Steps own) {
            return Math.max(
                    bits,
                    own.analysis
                            .abi
                            .extendedResult(ValueType.integer(integer.bits()))
                            .bits());
        }
        return bits;
    }

    /** The width to which the sender fills the location with ones above a float, or 0 if it does not. */
    public int nanBoxedBits() {
        return remarks().nanBoxedBits;
    }

    /** A register in which the caller puts the same bits as well, for {@code va_arg} to find. */
    public Optional<Register> secondCopy() {
        return Optional.ofNullable(remarks().secondCopy);
    }

    /** The registers that stay empty on account of this part, as for its alignment. */
    public List<Register> skipped() {
        return remarks().skipped;
    }

    private Remarks remarks() {
        return steps instanceof Analysis.Steps own ? own.analysis.locations.remarks(own.location) : Remarks.NONE;
    }
}
