package dev.abikit.core.mismatch;

import java.util.Optional;
import java.util.OptionalInt;

/** One place where a function is declared, defined or called. {@code toString()} names it for people. */
public final class Use {
    /** What a use is. Of several, the first in this order says how the function really is. */
    public enum Kind {
        /** A body in LLVM IR. */
        DEFINITION,
        /** A prototype in C. */
        PROTOTYPE,
        /** A declaration in LLVM IR. */
        DECLARATION,
        /** A call in LLVM IR. */
        CALL
    }

    private final Kind kind;
    private final String file;
    private final int line;
    private final String caller;

    Use(Kind kind, String file, int line, String caller) {
        this.kind = kind;
        this.file = file;
        this.line = line;
        this.caller = caller;
    }

    /** What it is. */
    public Kind kind() {
        return kind;
    }

    /** The header or module that has it. */
    public String file() {
        return file;
    }

    /** Its line in text. For a call, that is where the caller begins. */
    public OptionalInt line() {
        return line > 0 ? OptionalInt.of(line) : OptionalInt.empty();
    }

    /** The function that makes a call. */
    public Optional<String> caller() {
        return kind == Kind.CALL ? Optional.of(caller) : Optional.empty();
    }

    boolean isAt(Use other) {
        return kind == other.kind && line == other.line && file.equals(other.file) && caller.equals(other.caller);
    }

    /** What a sentence calls it. */
    private String noun() {
        return switch (kind) {
            case DEFINITION -> "the definition";
            case PROTOTYPE -> "the prototype";
            case DECLARATION -> "the declaration";
            case CALL -> "the call";
        };
    }

    @Override
    public String toString() {
        return file + (line > 0 ? ":" + line : "") + ": " + noun() + (kind == Kind.CALL ? " in @" + caller : "");
    }
}
