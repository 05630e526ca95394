package dev.abikit.core.attr;

import java.util.StringJoiner;

/**
 * What a function may do to each class of memory: the value of {@code memory(...)}.
 *
 * @param bits two bits for each {@link Location}, as LLVM 22 packs them
 */
public record MemoryEffects(int bits) {
    private static final int ALL_BITS = 0xFFF;
    private static final int ACCESS_BITS = 0b11;

    /** No access to any memory. */
    public static final MemoryEffects NONE = new MemoryEffects(0);

    /** A class of memory. */
    public enum Location {
        ARGUMENTS("argmem", 0),
        INACCESSIBLE("inaccessiblemem", 2),
        ERRNO("errnomem", 4),
        /** All the rest. Text gives its access first, without a keyword. */
        OTHER("", 6),
        TARGET_0("target_mem0", 8),
        TARGET_1("target_mem1", 10);

        private final String keyword;
        private final int shift;

        Location(String keyword, int shift) {
            this.keyword = keyword;
            this.shift = shift;
        }

        /** Returns the word that names this location in text. */
        public String keyword() {
            return keyword;
        }
    }

    /** What may be done to memory. */
    public enum Access {
        NONE("none", 0),
        READ("read", 1),
        WRITE("write", 2),
        READ_WRITE("readwrite", 3);

        private final String keyword;
        private final int bits;

        Access(String keyword, int bits) {
            this.keyword = keyword;
            this.bits = bits;
        }

        /** Returns the word that names this access in text. */
        public String keyword() {
            return keyword;
        }
    }

    /** Refuses bits that belong to no location. */
    public MemoryEffects {
        if (!isValid(bits)) {
            throw new IllegalArgumentException("memory effects have twelve bits, which cannot hold " + bits);
        }
    }

    static boolean isValid(long bits) {
        return (bits & ~ALL_BITS) == 0;
    }

    /** Returns the effects that allow the same access to all memory. */
    public static MemoryEffects everywhere(Access access) {
        return new MemoryEffects(ALL_BITS / ACCESS_BITS * access.bits);
    }

    /** Returns the access allowed to a location. */
    public Access access(Location location) {
        return Access.values()[(bits >> location.shift) & ACCESS_BITS];
    }

    /** Returns these effects with the access to one location replaced. */
    public MemoryEffects with(Location location, Access access) {
        return new MemoryEffects((bits & ~(ACCESS_BITS << location.shift)) | (access.bits << location.shift));
    }

    /** Returns what both these effects and the others allow. */
    MemoryEffects intersect(MemoryEffects other) {
        return new MemoryEffects(bits & other.bits);
    }

    /** Returns the {@code memory} attribute with these effects. */
    public Attribute toAttribute() {
        return Attribute.of(AttrKind.MEMORY, bits);
    }

    /** Returns what text puts between the parentheses: the usual access, then the locations that differ. */
    @Override
    public String toString() {
        var text = new StringJoiner(", ");
        Access usual = access(Location.OTHER);
        if (usual != Access.NONE || bits == 0) {
            text.add(usual.keyword);
        }
        for (Location location : Location.values()) {
            if (access(location) != usual) {
                text.add(location.keyword + ": " + access(location).keyword);
            }
        }
        return text.toString();
    }
}
