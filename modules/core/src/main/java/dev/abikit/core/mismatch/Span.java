package dev.abikit.core.mismatch;

import dev.abikit.core.machine.Register;
import java.util.ArrayList;
import java.util.List;

/**
 * The bytes from {@code start} up to {@code end} of the argument area, or of a register by significance. Two functions
 * may have different register files and use different views of one register, so a register goes by the ABI name of its
 * smallest part.
 */
record Span(String lane, long start, long end) {
    private static final String STACK = "";

    static Span onStack(long offset, long size) {
        return new Span(STACK, offset, offset + size);
    }

    /** These bytes of a register. Any past its end count as if it went on, as a wider view of it does. */
    static List<Span> in(Register register, long first, long size) {
        List<Span> spans = new ArrayList<>(2);
        collect(register, first, first + size, spans);
        return spans;
    }

    private static void collect(Register register, long start, long end, List<Span> spans) {
        if (isPair(register)) {
            long base = 0;
            for (Register part : register.parts()) {
                long next = base + part.bits() / Byte.SIZE;
                if (start < next && base < end) {
                    collect(part, Math.max(start, base) - base, Math.min(end, next) - base, spans);
                }
                base = next;
            }
        } else if (!register.parts().isEmpty()) {
            collect(register.parts().get(0), start, end, spans);
        } else if (end > start) {
            spans.add(new Span(register.abiName(), start, end));
        }
    }

    /** Whether it consists of registers that carry values of their own. To the ABI, one named as its lower half does not. */
    private static boolean isPair(Register register) {
        List<Register> parts = register.parts();
        return parts.size() > 1
                && parts.get(0).bits() > Short.SIZE
                && !parts.get(0).isNarrowView();
    }
}
