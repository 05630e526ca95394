package dev.abikit.formats.c;

import org.jspecify.annotations.Nullable;

/**
 * The effect of the pragmas in force on the layout of records.
 *
 * @param alignment the cap that {@code #pragma pack} puts on the alignment of members, or 0
 * @param doubt why the effect is not known
 */
record Packing(int alignment, @Nullable String doubt) {
    static final Packing DEFAULT = new Packing(0, null);
}
