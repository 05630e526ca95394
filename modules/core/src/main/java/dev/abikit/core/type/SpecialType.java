package dev.abikit.core.type;

import java.util.Locale;

/** A type that has no size in memory. */
public enum SpecialType implements Type {
    VOID,
    LABEL,
    METADATA,
    TOKEN,
    X86_AMX;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
