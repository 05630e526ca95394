package dev.abikit.dwarf.elf;

/**
 * A function or variable in a symbol table.
 *
 * @param version the name of its version, or the empty string
 * @param isDefault whether a program that is linked now binds to it, as it does to any symbol that has no version
 * @param isInFirstVersion whether its version is the first that the library defines
 */
public record Symbol(
        String name,
        String version,
        boolean isDefault,
        boolean isInFirstVersion,
        Kind kind,
        Scope scope,
        long address,
        long size) {
    /** What the symbol's address holds. */
    public enum Kind {
        FUNCTION,
        /** A function that returns the address of the function to call. */
        INDIRECT_FUNCTION,
        VARIABLE,
        THREAD_VARIABLE,
        /** The file only uses the symbol. */
        UNDEFINED,
        UNDEFINED_THREAD_VARIABLE
    }

    /** Who can refer to the symbol. */
    public enum Scope {
        LOCAL,
        /** Other object files, until they are linked. */
        HIDDEN,
        GLOBAL
    }

    public boolean isFunction() {
        return kind == Kind.FUNCTION || kind == Kind.INDIRECT_FUNCTION;
    }

    public boolean isDefined() {
        return kind != Kind.UNDEFINED && kind != Kind.UNDEFINED_THREAD_VARIABLE;
    }

    public boolean isThreadLocal() {
        return kind == Kind.THREAD_VARIABLE || kind == Kind.UNDEFINED_THREAD_VARIABLE;
    }

    /** The name with its version, as in {@code memcpy@GLIBC_2.14}. */
    public String versioned() {
        return version.isEmpty() ? name : name + "@" + version;
    }
}
