package dev.abikit.formats.llvm;

import dev.abikit.core.ir.CallSite;
import dev.abikit.core.type.Name;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A call whose signature awaits the attribute groups. */
final class PendingCall {
    private final Optional<Name> callee;
    private final PendingSignature signature;
    private @Nullable CallSite resolved;

    PendingCall(Optional<Name> callee, PendingSignature signature) {
        this.callee = callee;
        this.signature = signature;
    }

    boolean has(PendingSignature other) {
        return signature == other;
    }

    CallSite resolve() {
        if (resolved == null) {
            resolved = new CallSite(callee, signature.resolve(), signature.unnamed());
        }
        return resolved;
    }
}
