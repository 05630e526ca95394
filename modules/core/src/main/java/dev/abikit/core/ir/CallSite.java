package dev.abikit.core.ir;

import dev.abikit.core.type.Name;
import dev.abikit.core.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * A {@code call} or {@code invoke} of something other than an intrinsic or inline assembly.
 *
 * @param callee the global that is called, or nothing for an indirect call
 * @param signature the call's own convention, type and attributes, which cover the unnamed arguments too
 * @param unnamed the types of the arguments that match the ellipsis
 */
public record CallSite(Optional<Name> callee, Signature signature, List<Type> unnamed) {
    /** Copies the list. */
    public CallSite {
        unnamed = List.copyOf(unnamed);
    }

    /** The types of all the arguments, named and unnamed. */
    public List<Type> arguments() {
        if (unnamed.isEmpty()) {
            return signature.type().parameters();
        }
        List<Type> all = new ArrayList<>(signature.type().parameters());
        all.addAll(unnamed);
        return Collections.unmodifiableList(all);
    }
}
