package dev.abikit.cli.layout;

import dev.abikit.core.ctype.AliasType;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.EnumType;
import dev.abikit.core.ctype.Field;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.ctype.TypeLayout;
import dev.abikit.core.ctype.layout.Gap;
import dev.abikit.core.type.DataLayout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** The lines above and below the members of a type, which the table and the diagram share. */
final class Summary {
    private Summary() {}

    /** As "flags_t = struct flags: 8 bytes, aligned to 4". */
    static String heading(TypeLayout layout) {
        if (layout.refusal().isPresent()) {
            return layout.name() + ": unsupported: " + layout.refusal().get();
        }
        CType type = layout.type();
        boolean packed = type.canonical() instanceof RecordType record && record.isPacked();
        return layout.name() + definition(type).map(text -> " = " + text).orElse("") + ": "
                + Amounts.count(type.size(), "byte") + ", aligned to " + type.alignment()
                + (isAlignmentInferred(type) ? " (inferred)" : "")
                + (packed ? ", packed" : "")
                + (type.canonical() instanceof EnumType named ? ", stored as " + named.underlying() : "");
    }

    /** Whether the alignment could be other than it is shown, as DWARF omits packing, unnamed bit-fields and some attributes. */
    static boolean isAlignmentInferred(CType type) {
        return type.canonical() instanceof RecordType record
                && record.isAlignmentInferred()
                && type.alignment() == record.alignment()
                && (type.size() > 0 || type.alignment() > 1)
                && type.size() % 2 == 0;
    }

    /** What a typedef names. */
    static Optional<String> definition(CType type) {
        return type instanceof AliasType alias ? Optional.of(alias.target().toString()) : Optional.empty();
    }

    /** How much of a record is lost to gaps, and how much of that another order would save. Empty if none is. */
    static String waste(TypeLayout layout) {
        long total = layout.type().size() * Byte.SIZE;
        long inHoles = 0;
        long atEnd = 0;
        int holes = 0;
        for (Gap gap : Gap.in(layout)) {
            if (gap.bitOffset() + gap.bitWidth() == total) {
                atEnd = gap.bitWidth();
            } else {
                holes++;
                inHoles += gap.bitWidth();
            }
        }
        if (inHoles + atEnd == 0) {
            return "";
        }
        StringJoiner text = new StringJoiner(", ").add(Amounts.size(total - inHoles - atEnd) + " in members");
        if (holes > 0) {
            text.add(Amounts.size(inHoles) + " in " + Amounts.count(holes, "hole"));
        }
        if (atEnd > 0) {
            text.add(Amounts.size(atEnd) + " of padding");
        }
        long reordered = reorderedSize((RecordType) layout.type().canonical());
        return text
                + (reordered < layout.type().size()
                        ? "; by falling alignment it would take " + Amounts.count(reordered, "byte")
                        : "");
    }

    /** Bit-fields share units by rules of their own, so a record with one keeps its size. */
    private static long reorderedSize(RecordType record) {
        List<Field> fields = new ArrayList<>(record.fields());
        if (record.isUnion()
                || record.hasFlexibleArray()
                || fields.isEmpty()
                || fields.stream().anyMatch(Field::isBitField)) {
            return record.size();
        }
        fields.sort(Comparator.comparingInt(Field::alignment).reversed());
        long end = 0;
        for (Field field : fields) {
            end = DataLayout.alignUp(end, field.alignment()) + field.type().size();
        }
        return end == 0 ? record.size() : DataLayout.alignUp(end, record.alignment());
    }
}
