package dev.abikit.core.ctype;

/** A typedef name, which may give its type another alignment. It is equal only to itself. */
public final class AliasType implements CType {
    private final String name;
    private final CType target;
    private final int alignment;

    // Kept so that no question about a type has to follow a long chain of typedefs.
    private final CType canonical;
    private final long size;
    private final Extent extent;

    /** A typedef that keeps the alignment of its type. */
    public AliasType(String name, CType target) {
        this(name, target, target.alignment());
    }

    /** A typedef with the {@code aligned} attribute, which may lower the alignment and never changes the size. */
    public AliasType(String name, CType target, int alignment) {
        this.name = name;
        this.target = target;
        this.alignment = Alignments.check(alignment);
        this.canonical = target.canonical();
        this.size = target.size();
        this.extent = Extent.of(target);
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
