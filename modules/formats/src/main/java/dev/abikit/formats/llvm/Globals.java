package dev.abikit.formats.llvm;

import dev.abikit.core.type.Name;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The functions, variables and aliases of a module by name, so that each is defined once and each callee exists. */
final class Globals {
    private static final int DEFINED = -1;

    private final Cursor in;
    private final Map<Name, Global> byName = new HashMap<>();

    private static final class Global {
        final Optional<Name> name;

        /** The offset of the first call, until the definition is met. */
        int awaitedAt;

        Global(Name name, int awaitedAt) {
            this.name = Optional.of(name);
            this.awaitedAt = awaitedAt;
        }
    }

    Globals(Cursor in) {
        this.in = in;
    }

    /** Reads the name that a function or variable is given. */
    Name readDefinition() {
        int start = in.tokenStart();
        Name name = in.name();
        if (name.isEmpty() || name.hasZeroByte()) {
            throw in.errorAt(start, "a name cannot be empty or hold a zero byte");
        }
        Global global = find(name, start);
        if (global.awaitedAt == DEFINED) {
            throw in.errorAt(start, "@" + name + " is defined twice");
        }
        global.awaitedAt = DEFINED;
        return global.name.orElseThrow();
    }

    /** Notes a call at an offset, and returns the callee's name in the form that all its calls share. */
    Optional<Name> called(Name name, int offset) {
        return find(name, offset).name;
    }

    private Global find(Name name, int offset) {
        Global global = byName.get(name);
        if (global == null) {
            global = new Global(name, offset);
            byName.put(name, global);
        }
        return global;
    }

    /** Refuses the first call of something that the module neither declares nor defines. */
    void requireAllDefined() {
        Global first = null;
        for (Global global : byName.values()) {
            if (global.awaitedAt != DEFINED && (first == null || global.awaitedAt < first.awaitedAt)) {
                first = global;
            }
        }
        if (first != null) {
            throw in.errorAt(first.awaitedAt, "@" + first.name.orElseThrow() + " is called but never declared");
        }
    }
}
