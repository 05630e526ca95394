package dev.abikit.core.cc;

import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.attr.Attributes;
import dev.abikit.core.cc.engine.ExplicitConvention;
import dev.abikit.core.diag.UnsupportedException;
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
    public static final ArgFlags NONE = new ArgFlags(0, 1, Attributes.EMPTY, Rare.NONE);

    /** Most parts have no flag and a small alignment. These are shared, by the alignment's logarithm. */
    private static final ArgFlags[] PLAIN = {NONE, plain(2), plain(4), plain(8), plain(16)};

    final int mask;
    private final long alignment;
    private final Attributes attributes;
    private final Rare rare;

    /** @param aggregate the struct or array that the part is a member of */
    private record Rare(
            long byValueSize,
            @Nullable Register hwreg,
            @Nullable Type aggregate) {
        static final Rare NONE = new Rare(0, null, null);
    }

    private ArgFlags(int mask, long alignment, Attributes attributes, Rare rare) {
        this.mask = mask;
        this.alignment = alignment;
        this.attributes = attributes;
        this.rare = rare;
    }

    /**
     * The flags that the attributes of a parameter or result ask for.
     *
     * @param parameter the parameter's index, by which a refusal names it
     * @throws UnsupportedException if an attribute is not modelled, or names no register of the target
     */
    public static ArgFlags of(int parameter, Attributes attributes, Abi abi) {
        if (attributes.isEmpty()) {
            return NONE;
        }
        if (attributes.has(AttrKind.IN_ALLOCA) || attributes.has(AttrKind.PREALLOCATED)) {
            throw new UnsupportedException(
                    "parameter " + parameter + " is inalloca or preallocated, which is not modelled");
        }
        int all = maskIf(attributes, AttrKind.SEXT, ArgFlag.SIGN_EXTEND)
                | maskIf(attributes, AttrKind.ZEXT, ArgFlag.ZERO_EXTEND)
                | maskIf(attributes, AttrKind.IN_REG, ArgFlag.IN_REG)
                | maskIf(attributes, AttrKind.STRUCT_RET, ArgFlag.STRUCT_RETURN)
                | maskIf(attributes, AttrKind.NEST, ArgFlag.NEST);
        Register hwreg =
                ExplicitConvention.requested(parameter, attributes, abi).orElse(null);
        if (!attributes.has(AttrKind.BY_VAL)) {
            return new ArgFlags(all, 1, attributes, hwreg == null ? Rare.NONE : new Rare(0, hwreg, null));
        }
        Type copied = attributes.type(AttrKind.BY_VAL).orElseThrow();
        long copyAlignment = attributes.integer(AttrKind.ALIGNMENT).orElse(abi.byValueAlignment(copied));
        return new ArgFlags(
                all | ArgFlag.BY_VALUE.mask(),
                attributes.integer(AttrKind.STACK_ALIGNMENT).orElse(copyAlignment),
                attributes,
                new Rare(abi.dataLayout().size(copied), hwreg, null));
    }

    private static ArgFlags plain(long alignment) {
        return new ArgFlags(0, alignment, Attributes.EMPTY, Rare.NONE);
    }

    private static int maskIf(Attributes attributes, AttrKind kind, ArgFlag flag) {
        return attributes.has(kind) ? flag.mask() : 0;
    }

    /** These flags for the members of a struct or array. */
    public ArgFlags within(Type aggregate) {
        return new ArgFlags(mask, alignment, attributes, new Rare(rare.byValueSize, rare.hwreg, aggregate));
    }

    /** The type of the whole argument or result if that is a struct or an array, and otherwise null. */
    public @Nullable Type aggregate() {
        return rare.aggregate;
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
        return rare.byValueSize;
    }

    /** The register that the parameter's {@code hwreg} names. */
    public Optional<Register> hwreg() {
        return Optional.ofNullable(rare.hwreg);
    }

    /** All attributes of the parameter or result, for a rule that depends on one with no flag. */
    public Attributes attributes() {
        return attributes;
    }

    /** These flags and one more. */
    public ArgFlags with(ArgFlag flag) {
        return new ArgFlags(mask | flag.mask(), alignment, attributes, rare);
    }

    /** These flags with another alignment, a power of two. */
    public ArgFlags withAlignment(long newAlignment) {
        Validate.isTrue(Long.bitCount(newAlignment) == 1, "an alignment is a power of two");
        int logarithm = Long.numberOfTrailingZeros(newAlignment);
        boolean isPlain = mask == 0 && attributes.isEmpty() && rare.aggregate == null;
        return isPlain && logarithm < PLAIN.length
                ? PLAIN[logarithm]
                : new ArgFlags(mask, newAlignment, attributes, rare);
    }

    /** These flags for the pointer, of this size, that stands for the value. */
    ArgFlags ofAddress(long size) {
        int ofValue = ArgFlag.SPLIT.mask() | ArgFlag.SPLIT_END.mask();
        return new ArgFlags(mask & ~ofValue, Long.lowestOneBit(size), attributes, rare);
    }

    /** These flags for a by-value copy of this size. */
    public ArgFlags withByValue(long size) {
        return new ArgFlags(
                mask | ArgFlag.BY_VALUE.mask(), alignment, attributes, new Rare(size, rare.hwreg, rare.aggregate));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ArgFlags flags
                && mask == flags.mask
                && alignment == flags.alignment
                && rare.byValueSize == flags.rare.byValueSize
                && Objects.equals(rare.hwreg, flags.rare.hwreg)
                && attributes.equals(flags.attributes);
    }

    @Override
    public int hashCode() {
        return Objects.hash(mask, alignment, rare.byValueSize, rare.hwreg, attributes);
    }

    @Override
    public String toString() {
        return Stream.of(ArgFlag.values()).filter(this::has).toList() + " align " + alignment;
    }
}
