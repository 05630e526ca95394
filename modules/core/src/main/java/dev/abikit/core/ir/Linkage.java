package dev.abikit.core.ir;

import java.util.Locale;

/** How a linker treats a symbol. {@code toString} gives LLVM's keyword. */
public enum Linkage {
    EXTERNAL,
    EXTERN_WEAK,
    AVAILABLE_EXTERNALLY,
    LINKONCE,
    LINKONCE_ODR,
    WEAK,
    WEAK_ODR,
    COMMON,
    APPENDING,
    INTERNAL,
    PRIVATE;

    /** Whether other modules cannot see the symbol. */
    public boolean isLocal() {
        return this == INTERNAL || this == PRIVATE;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
