package dev.abikit.formats.c;

import dev.abikit.core.ctype.CCompiler;
import org.jspecify.annotations.Nullable;

/** The attributes of one declaration or one type, reduced to those that can change a layout. */
final class Attributes {
    boolean packed;
    boolean transparentUnion;
    /** The largest that {@code aligned} or {@code _Alignas} asks for, or 0. */
    int alignment;
    /** Whether different alignments were asked for. GCC then gives a type the last that it processes. */
    boolean severalAlignments;

    long vectorSize;
    String mode = "";
    /** Why the effect of some attribute is not known. */
    @Nullable
    String doubt;

    Attributes copy() {
        Attributes copy = new Attributes();
        copy.packed = packed;
        copy.transparentUnion = transparentUnion;
        copy.alignment = alignment;
        copy.severalAlignments = severalAlignments;
        copy.vectorSize = vectorSize;
        copy.mode = mode;
        copy.doubt = doubt;
        return copy;
    }

    void align(int requested) {
        severalAlignments |= alignment != 0 && alignment != requested;
        alignment = Math.max(alignment, requested);
    }

    void addDoubt(@Nullable String reason) {
        if (doubt == null) {
            doubt = reason;
        }
    }

    /** Why these attributes cannot be passed over in a place where their effect is not modelled, if they cannot. */
    @Nullable
    String doubtIfIgnored(String place) {
        boolean matter = packed || transparentUnion || alignment != 0 || vectorSize != 0 || !mode.isEmpty();
        return doubt == null && matter ? Reasons.unmodelled("a layout attribute " + place) : doubt;
    }

    /** The doubt about attributes that apply to a type rather than to a member. */
    @Nullable
    String doubtOnType(CCompiler compiler) {
        return doubt == null && severalAlignments && compiler == CCompiler.GCC
                ? Reasons.unmodelled("GCC's choice among several alignments of one type")
                : doubt;
    }
}
