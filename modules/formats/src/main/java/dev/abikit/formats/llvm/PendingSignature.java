package dev.abikit.formats.llvm;

import dev.abikit.core.attr.AttributeSet;
import dev.abikit.core.ir.Signature;
import dev.abikit.core.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A signature that awaits the attribute groups at the end of the module. Those spelled alike share one. */
final class PendingSignature {
    private final List<Type> unnamed;
    private Signature signature;
    private AttributeGroups.@Nullable Uses unresolved;

    PendingSignature(Signature withoutFunctionAttributes, List<Type> unnamed, AttributeGroups.Uses uses) {
        this.signature = withoutFunctionAttributes;
        this.unnamed = List.copyOf(unnamed);
        this.unresolved = uses;
    }

    /** Returns the types of a call's unnamed arguments. */
    List<Type> unnamed() {
        return unnamed;
    }

    Signature resolve() {
        if (unresolved != null) {
            AttributeSet all = signature.attributes().merge(unresolved.resolve());
            signature = new Signature(signature.convention(), signature.type(), all);
            unresolved = null;
        }
        return signature;
    }
}
