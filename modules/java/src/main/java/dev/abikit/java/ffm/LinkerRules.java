package dev.abikit.java.ffm;

import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.java.eval.Jvm;
import dev.abikit.java.ffm.Layout.Kind;
import java.util.List;
import java.util.stream.Stream;

/** Refuses the descriptors that the JDK's linker rejects, and those whose values it does not put where C does. */
record LinkerRules(Jvm jvm) {
    private static final int TWO_REGISTERS = 16;

    /** Throws {@link UnsupportedException} with the reason. {@code firstVariadic} is negative if there is none. */
    void check(Descriptor descriptor, long firstVariadic) {
        List<Layout> arguments = descriptor.arguments();
        if (firstVariadic > arguments.size()) {
            throw rejected("firstVariadicArg is past the last argument");
        }
        descriptor.result().ifPresent(this::checkPassed);
        for (int i = 0; i < arguments.size(); i++) {
            Layout argument = arguments.get(i);
            checkPassed(argument);
            boolean isSmall = argument.size() < Integer.BYTES || argument.kind() == Kind.FLOAT;
            if (firstVariadic >= 0 && i >= firstVariadic && argument.kind().isValue() && isSmall) {
                throw rejected(argument.kind().constant() + " as a variable argument is not promoted");
            }
            // The JDK divides such a struct between the last register and the stack, and Clang does not.
            boolean takesTwo = argument.size() > Long.BYTES && argument.size() <= TWO_REGISTERS;
            if (firstVariadic >= 0 && takesTwo && jvm.isWindows() && jvm.has("isARM")) {
                throw misplaced("a struct of two words to a variadic function");
            }
        }
    }

    private void checkPassed(Layout layout) {
        if (!layout.kind().isValue() && !layout.kind().isGroup()) {
            throw rejected("a " + layout.kind().type + " cannot be an argument or a result");
        }
        requireNatural(layout);
        List<Kind> kinds = contents(layout).map(Layout::kind).toList();
        boolean hasFloat = kinds.contains(Kind.FLOAT) || kinds.contains(Kind.DOUBLE);
        if (jvm.has("flattensUnions")
                && layout.kind() == Kind.STRUCT
                && kinds.contains(Kind.UNION)
                && hasFloat
                && layout.size() <= TWO_REGISTERS) {
            throw misplaced("a small struct with a union and a float");
        }
        if (kinds.stream().anyMatch(kind -> kind.isValue() && kind != Kind.FLOAT && kind != Kind.DOUBLE)) {
            return;
        }
        // Where C passes a few floats in registers, the JDK counts a union's members as if they lay side by side.
        if (kinds.contains(Kind.UNION) && !jvm.has("floatUnions")) {
            throw misplaced("a union of floats");
        }
        if (kinds.contains(Kind.SEQUENCE) && layout.size() <= Double.BYTES && jvm.has("unwrapsArrays")) {
            throw misplaced("a struct that holds only a short array of floats");
        }
    }

    private static Stream<Layout> contents(Layout layout) {
        return layout.kind().isValue()
                ? Stream.of(layout)
                : Stream.concat(Stream.of(layout), layout.parts().stream().flatMap(LinkerRules::contents));
    }

    private static UnsupportedException misplaced(String what) {
        return new UnsupportedException("on this target the JDK's linker may not pass " + what + " as C does");
    }

    /** The linker takes only what a C compiler would lay out with no attributes. */
    private static void requireNatural(Layout layout) {
        if (layout.isSwapped() || layout.alignment() != layout.naturalAlignment()) {
            throw rejected("a layout is packed, over-aligned or of the other byte order");
        }
        if (layout.kind().isValue()) {
            return;
        }
        long size = 0;
        for (Layout part : layout.parts()) {
            requireNatural(part);
            if (part.kind() != Kind.PADDING) {
                size = layout.kind() == Kind.STRUCT
                        ? roundUp(size, part.alignment()) + part.size()
                        : Math.max(size, part.size());
            }
        }
        if (layout.kind().isGroup() && layout.size() != roundUp(size, layout.alignment())) {
            throw rejected("a group has too much or too little padding");
        }
    }

    private static long roundUp(long size, long alignment) {
        return (size + alignment - 1) / alignment * alignment;
    }

    private static UnsupportedException rejected(String cause) {
        return new UnsupportedException("the linker rejects the descriptor: " + cause);
    }
}
