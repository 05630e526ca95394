package dev.abikit.formats.c;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The effect of the pragmas in force on the layout of records.
 *
 * @param alignment the cap that {@code #pragma pack} puts on the alignment of members, or 0
 * @param doubt why the effect is not known
 */
record Packing(int alignment, @Nullable String doubt) {
    static final Packing DEFAULT = new Packing(0, null);

    // Written out because the generated form links through invokedynamic, which slows a short run.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Packing that && alignment == that.alignment && Objects.equals(doubt, that.doubt);
    }

    @Override
    public int hashCode() {
        return Objects.hash(alignment, doubt);
    }
}
