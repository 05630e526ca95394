package dev.abikit.core.ir;

/** A calling convention, by LLVM's number for it. */
public record CallingConv(int number) {
    public static final CallingConv C = new CallingConv(0);
    public static final CallingConv FAST = new CallingConv(8);
    public static final CallingConv COLD = new CallingConv(9);
    /** Each parameter travels in the register that its {@code hwreg} attribute names. */
    public static final CallingConv EXPLICIT = new CallingConv(1000);

    @Override
    public String toString() {
        return "cc " + number;
    }
}
