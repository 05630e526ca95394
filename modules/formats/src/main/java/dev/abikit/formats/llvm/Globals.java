package dev.abikit.formats.llvm;

import dev.abikit.core.type.Name;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The functions, variables and aliases of a module by name, so that each is defined once and each callee exists. */
final class Globals {
    private final Cursor in;
    private final Set<Name> defined = new HashSet<>();
    private final Map<Optional<Name>, Callee> callees = new LinkedHashMap<>();

    private static final class Callee {
        final Optional<Name> name;
        final int firstCallOffset;
        PendingCall latestCall;

        Callee(Optional<Name> name, int offset, PendingSignature signature) {
            this.name = name;
            this.firstCallOffset = offset;
            this.latestCall = new PendingCall(name, signature);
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
        if (!defined.add(name)) {
            throw in.errorAt(start, "@" + name + " is defined twice");
        }
        return name;
    }

    /** Notes a call at an offset. Most functions are always called alike, and such calls share one object. */
    PendingCall call(Optional<Name> name, int offset, PendingSignature signature) {
        Callee callee = callees.get(name);
        if (callee == null) {
            callee = new Callee(name, offset, signature);
            callees.put(name, callee);
        } else if (!callee.latestCall.has(signature)) {
            callee.latestCall = new PendingCall(callee.name, signature);
        }
        return callee.latestCall;
    }

    /** Refuses the first call of something that the module neither declares nor defines, and frees the tables. */
    void finish() {
        for (Callee callee : callees.values()) {
            if (callee.name.isPresent() && !defined.contains(callee.name.get())) {
                throw in.errorAt(callee.firstCallOffset, "@" + callee.name.get() + " is called but never declared");
            }
        }
        defined.clear();
        callees.clear();
    }
}
