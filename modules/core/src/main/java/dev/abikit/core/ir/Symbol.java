package dev.abikit.core.ir;

import java.util.OptionalInt;

/** What a module says of a function besides its signature. */
public final class Symbol {
    private final Linkage linkage;
    private final boolean defined;
    private final OptionalInt addressSpace;
    private final long offset;

    /** Each value is that of the method of the same name. */
    public Symbol(Linkage linkage, boolean defined, OptionalInt addressSpace, long offset) {
        this.linkage = linkage;
        this.defined = defined;
        this.addressSpace = addressSpace;
        this.offset = offset;
    }

    /** How a linker treats it. */
    public Linkage linkage() {
        return linkage;
    }

    /** Whether the module has its body. */
    public boolean isDefined() {
        return defined;
    }

    /** The address space of its code, if the file states one. */
    public OptionalInt addressSpace() {
        return addressSpace;
    }

    /** Where the file states it, in bytes: its name in text, from which a source gives the line, or its record in bitcode. */
    public long offset() {
        return offset;
    }
}
