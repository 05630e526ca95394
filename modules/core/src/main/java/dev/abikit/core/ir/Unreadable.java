package dev.abikit.core.ir;

import dev.abikit.core.type.Name;
import dev.abikit.core.type.TargetExtType;
import java.util.List;
import java.util.Optional;

/**
 * Stands for the signature of a function or call that uses something of a newer LLVM, so that the rest of its module is
 * still answered. The stand-in returns a type that no target can place, and whose name holds the reason.
 */
public final class Unreadable {
    private static final String PREFIX = "unreadable: ";

    private Unreadable() {}

    /** The stand-in for a signature that cannot be read. */
    public static Signature signature(String reason) {
        return Signature.of(new TargetExtType(Name.of(PREFIX + reason), List.of(), List.of()));
    }

    /** Why a signature could not be read, if it is a stand-in. */
    public static Optional<String> reason(Signature signature) {
        return signature.type().result() instanceof TargetExtType type
                        && type.name().startsWith(PREFIX)
                ? Optional.of(type.name().text().substring(PREFIX.length()))
                : Optional.empty();
    }
}
