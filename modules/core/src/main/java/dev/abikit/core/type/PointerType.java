package dev.abikit.core.type;

import org.jspecify.annotations.Nullable;

/** An opaque pointer. */
public record PointerType(int addressSpace) implements Type {
    /** A pointer in the default address space. */
    public static final PointerType PTR = new PointerType(0);

    /** Refuses an address space that does not fit LLVM's 24 bits. */
    public PointerType {
        if (addressSpace >>> 24 != 0) {
            throw new IllegalArgumentException("an address space is a 24-bit number");
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PointerType that && addressSpace == that.addressSpace;
    }

    @Override
    public int hashCode() {
        return ~addressSpace;
    }

    @Override
    public String toString() {
        return addressSpace == 0 ? "ptr" : "ptr addrspace(" + addressSpace + ")";
    }
}
