package dev.abikit.target.mips.c;

import dev.abikit.core.clower.Passing;
import dev.abikit.core.ctype.CType;

/** One compiler's way through one prototype: the result first, then each argument in order. */
interface CompilerRules {
    /** The type is canonical, and not {@code void}. */
    Passing result(CType type);

    /** The type is as declared, since a typedef may give it an alignment. */
    Passing argument(CType declared, boolean named);
}
