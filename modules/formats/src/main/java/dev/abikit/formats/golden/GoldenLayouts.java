package dev.abikit.formats.golden;

import dev.abikit.core.ctype.Field;
import dev.abikit.core.ctype.TypeLayout;
import java.util.List;

/** Prints the layout of C types in the form that {@code diff} compares. */
public final class GoldenLayouts {
    private GoldenLayouts() {}

    /** Appends the block of one type. */
    public static void append(TypeLayout layout, StringBuilder out) {
        out.append("type ").append(layout.name());
        if (layout.refusal().isPresent()) {
            StringBuilder line = new StringBuilder();
            Refusals.append(layout.refusal().get(), line);
            out.append(' ').append(line.toString().stripLeading());
            return;
        }
        out.append(" size ").append(layout.type().size());
        out.append(" align ").append(layout.type().alignment()).append('\n');
        for (Field member : layout.namesTaggedRecord() ? List.<Field>of() : layout.members()) {
            out.append("  .").append(member.name());
            out.append(' ').append(member.bitOffset()).append(' ').append(member.bitSize());
            out.append(member.isBitField() ? " bits\n" : "\n");
        }
    }
}
