package dev.abikit.core.cc;

import dev.abikit.core.attr.Attributes;
import dev.abikit.core.ir.CallingConv;
import dev.abikit.core.ir.Signature;

/**
 * The circumstances of one argument list.
 *
 * @param side whether the callee's or the caller's view is wanted
 * @param variadic whether the function's type ends in an ellipsis
 * @param callee the function attributes of the function that is entered, where it is known
 */
public record Site(Side side, CallingConv convention, boolean variadic, Attributes callee) {
    /** The two views of one transfer. */
    public enum Side {
        /** A function receives its arguments and returns its result. */
        PROLOGUE,
        /** A caller passes arguments and receives the result. */
        CALL
    }

    /** The entry of a function with this signature. */
    public static Site prologue(Signature signature) {
        return new Site(
                Side.PROLOGUE,
                signature.convention(),
                signature.type().variadic(),
                signature.attributes().function());
    }

    /** Whether the convention is {@code fastcc}. */
    public boolean isFast() {
        return convention.equals(CallingConv.FAST);
    }
}
