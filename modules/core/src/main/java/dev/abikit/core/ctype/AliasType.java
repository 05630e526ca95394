package dev.abikit.core.ctype;

import java.util.OptionalInt;

/** A typedef name, which may give its type another alignment. It is equal only to itself. */
public final class AliasType implements CType {
    private final String name;
    private final CType target;
    private final int alignment;
    private final boolean alignmentRequested;
    private final int bitIntWidth;

    // Kept so that no question about a type has to follow a long chain of typedefs.
    private final CType canonical;
    private final long size;
    private final Extent extent;

    /** A typedef that keeps the alignment of its type. */
    public AliasType(String name, CType target) {
        this(name, target, target.alignment(), Alignments.isRequested(target), widthOf(target));
    }

    /** A typedef with the {@code aligned} attribute, which may lower the alignment and never changes the size. */
    public AliasType(String name, CType target, int alignment) {
        this(name, target, alignment, true, widthOf(target));
    }

    private AliasType(String name, CType target, int alignment, boolean alignmentRequested, int bitIntWidth) {
        this.alignmentRequested = alignmentRequested;
        this.bitIntWidth = bitIntWidth;
        this.name = name;
        this.target = target;
        this.alignment = Alignments.check(alignment);
        this.canonical = target.canonical();
        this.size = target.size();
        this.extent = Extent.of(target);
    }

    /** A type that the target, and no attribute, aligns differently from its canonical type. */
    static AliasType builtIn(String spelling, CType target, int alignment) {
        return new AliasType(spelling, target, alignment, false, 0);
    }

    static AliasType bitInt(int width, ScalarType holder) {
        return new AliasType(holder + "(" + width + ")", holder, holder.alignment(), false, width);
    }

    /** The N of a type that is {@code _BitInt(N)} behind any typedefs and qualifiers. */
    public static OptionalInt bitIntWidth(CType type) {
        return widthOf(type) == 0 ? OptionalInt.empty() : OptionalInt.of(widthOf(type));
    }

    private static int widthOf(CType type) {
        if (type instanceof QualifiedType qualified) {
            return widthOf(qualified.type());
        }
        return type instanceof AliasType alias ? alias.bitIntWidth : 0;
    }

    /** Whether the alignment comes from an attribute, on this typedef or on what it names. */
    public boolean isAlignmentRequested() {
        return alignmentRequested;
    }

    public String name() {
        return name;
    }

    /** The type that the name was declared as, which may be another typedef name. */
    public CType target() {
        return target;
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public int alignment() {
        return alignment;
    }

    @Override
    public boolean isComplete() {
        return canonical.isComplete();
    }

    @Override
    public CType canonical() {
        return canonical;
    }

    Extent extent() {
        return extent;
    }

    @Override
    public String toString() {
        return name;
    }
}
