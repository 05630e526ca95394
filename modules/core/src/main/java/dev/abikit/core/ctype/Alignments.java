package dev.abikit.core.ctype;

/** The alignments that a C type may have. */
final class Alignments {
    /** The largest alignment that GCC accepts for an ELF target. */
    static final int MAX = 1 << 28;

    private Alignments() {}

    static int check(int alignment) {
        if (Integer.bitCount(alignment) != 1 || alignment < 0 || alignment > MAX) {
            throw new IllegalArgumentException("an alignment must be a power of two, up to " + MAX);
        }
        return alignment;
    }

    /** Whether a type has its alignment from an attribute: its own, its typedef's or its elements'. */
    static boolean isRequested(CType type) {
        if (type instanceof AliasType alias) {
            return alias.isAlignmentRequested();
        }
        if (type instanceof QualifiedType qualified) {
            return isRequested(qualified.type());
        }
        if (type instanceof ArrayType array) {
            return isRequested(array.element());
        }
        return type instanceof RecordType record && record.isAlignmentRequested();
    }

    /** Whether a type is atomic, or is an array of any rank whose elements are. */
    static boolean hasAtomicElements(CType type) {
        CType element = type;
        while (element.canonical() instanceof ArrayType array) {
            element = array.element();
        }
        return AliasType.isAtomic(element);
    }

    /** The canonical type of the innermost elements of an array, or of any other type itself. */
    static CType elementOf(CType type) {
        CType element = type.canonical();
        while (element instanceof ArrayType array) {
            element = array.element().canonical();
        }
        return element;
    }
}
