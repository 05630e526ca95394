package dev.abikit.core.clower;

import dev.abikit.core.ctype.CType;

/**
 * Decides how each value of one prototype is passed. {@link Lowering#of} asks about the result first and then about the
 * arguments in order, so an implementation may keep a {@link RegisterBudget}. Types come as declared, since a typedef
 * can change an alignment.
 */
public interface Classifier {
    /** How a result that is not {@code void} returns. */
    Passing result(CType type);

    /** How the next argument is passed. It is not {@code named} if it matches an ellipsis. */
    Passing argument(CType type, boolean named);
}
