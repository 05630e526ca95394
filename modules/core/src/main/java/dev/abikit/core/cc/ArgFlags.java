package dev.abikit.core.cc;

import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.attr.Attributes;
import dev.abikit.core.machine.Register;
import dev.abikit.core.type.Type;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.Validate;
import org.jspecify.annotations.Nullable;

/** What the rules know of a part besides its type. Immutable. */
public final class ArgFlags {
    /** No flag, and an alignment of 1. */
    public static final ArgFlags NONE = new ArgFlags(0, 1, 0, null, Attributes.EMPTY, null);

    final int mask;
    private final long alignment;
    private final long byValueSize;
    private final @Nullable Register hwreg;
    private final Attributes attributes;

    /** The struct or array that the part is a member of. */
    final @Nullable Type aggregate;

    ArgFlags(
            int mask,
            long alignment,
            long byValueSize,
            @Nullable Register hwreg,
            Attributes attributes,
            @Nullable Type aggregate) {
        this.mask = mask;
        this.alignment = alignment;
        this.byValueSize = byValueSize;
        this.hwreg = hwreg;
        this.attributes = attributes;
        this.aggregate = aggregate;
    }

    /** Whether a flag is set. */
    public boolean has(ArgFlag flag) {
        return (mask & flag.mask()) != 0;
    }

    /** The alignment of the value that this part begins, or of a by-value copy. It is 1 for later parts. */
    public long alignment() {
        return alignment;
    }

    /** What {@code alignstack} asks for, or else the {@link #alignment}. */
    public long stackAlignment() {
        return attributes.integer(AttrKind.STACK_ALIGNMENT).orElse(alignment);
    }

    /** The size of the copy, for a part that is {@link ArgFlag#BY_VALUE}. */
    public long byValueSize() {
        return byValueSize;
    }

    /** The register that the parameter's {@code hwreg} names. */
    public Optional<Register> hwreg() {
        return Optional.ofNullable(hwreg);
    }

    /** All attributes of the parameter or result, for a rule that depends on one with no flag. */
    public Attributes attributes() {
        return attributes;
    }

    /** These flags and one more. */
    public ArgFlags with(ArgFlag flag) {
        return new ArgFlags(mask | flag.mask(), alignment, byValueSize, hwreg, attributes, aggregate);
    }

    /** These flags with another alignment, a power of two. */
    public ArgFlags withAlignment(long newAlignment) {
        Validate.isTrue(Long.bitCount(newAlignment) == 1, "an alignment is a power of two");
        return new ArgFlags(mask, newAlignment, byValueSize, hwreg, attributes, aggregate);
    }

    /** These flags for a by-value copy of this size. */
    public ArgFlags withByValue(long size) {
        return new ArgFlags(mask | ArgFlag.BY_VALUE.mask(), alignment, size, hwreg, attributes, aggregate);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ArgFlags flags
                && mask == flags.mask
                && alignment == flags.alignment
                && byValueSize == flags.byValueSize
                && hwreg == flags.hwreg
                && attributes.equals(flags.attributes);
    }

    @Override
    public int hashCode() {
        return Objects.hash(mask, alignment, byValueSize, hwreg, attributes);
    }

    @Override
    public String toString() {
        return Stream.of(ArgFlag.values()).filter(this::has).toList() + " align " + alignment;
    }
}
