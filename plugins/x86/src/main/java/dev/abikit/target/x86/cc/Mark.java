package dev.abikit.target.x86.cc;

/** String attributes by which C lowering asks for what GCC does and LLVM's conventions cannot say. */
public final class Mark {
    /** On a parameter: it goes on the stack, though a register is free. */
    public static final String ON_STACK = "x86-on-stack";

    /** On a parameter or result: it takes an MMX register. */
    public static final String MMX = "x86-mmx";

    /** On a named parameter of a variadic function: it travels as if there were no ellipsis. */
    public static final String AS_FIXED = "x86-as-fixed";

    /** On the result's address: the function pops it, whatever the system. */
    public static final String POPPED = "x86-popped";

    /** On the result's address: the function leaves it on the stack, whatever the system. */
    public static final String KEPT = "x86-kept";

    /** On a function: it has no prototype, so a caller allows for an ellipsis. */
    public static final String NO_PROTOTYPE = "x86-no-prototype";

    private Mark() {}
}
