package dev.abikit.core.ctype;

import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.type.DataLayout;
import java.util.ArrayList;
import java.util.List;

/**
 * Places the members of one record by the System V rules, with GNU C's attributes.
 *
 * <p>GCC and Clang agree on ordinary members. They differ on bit-fields that have an alignment of their own, from an
 * attribute or a typedef, so each has its own rule for where a bit-field starts.
 */
final class RecordLayout {
    /** The cap on alignments when no {@code #pragma pack} is in force. */
    static final int NO_PACK = Integer.MAX_VALUE;

    private final DataModel model;
    private final boolean union;
    private final int pack;
    /** GCC keeps an offset as a number of these blocks of bytes, plus some bits. */
    private final int gccBlock;

    private final List<Field> fields = new ArrayList<>();
    private int alignment;
    private long endBit;

    RecordLayout(DataModel model, boolean union, int leastAlignment, int pack) {
        this.model = model;
        this.union = union;
        this.pack = pack;
        this.gccBlock = Math.max(leastAlignment, model.largestAlignment());
        this.alignment = leastAlignment;
    }

    void place(Member member, boolean packed) {
        long nextBit = union ? 0 : endBit;
        Field field;
        if (member.bitWidth().isEmpty()) {
            int own = Math.min(alignmentOf(member, packed), pack);
            field = at(member, align(nextBit, own), own);
        } else if (member.bitWidth().getAsInt() == 0) {
            // A zero width closes the current unit, whatever the packing.
            int own = alignmentOf(member, false);
            field = at(member, align(nextBit, own), own);
        } else if (model.compiler() == CCompiler.GCC) {
            field = gccBitField(member, packed, nextBit);
        } else {
            field = clangBitField(member, packed, nextBit);
        }
        // An unnamed bit-field takes room, but does not align its record.
        if (!field.isBitField() || !field.name().isEmpty()) {
            alignment = Math.max(alignment, field.alignment());
        }
        fields.add(field);
        endBit = Math.max(endBit, field.bitOffset() + field.bitSize());
        if (size() > model.maxObjectSize()) {
            throw new UnsupportedException(
                    "a type exceeds the limit of " + model.maxObjectSize() + " bytes in a value");
        }
    }

    List<Field> fields() {
        return List.copyOf(fields);
    }

    long size() {
        return align(endBit, alignment) / Byte.SIZE;
    }

    int alignment() {
        return alignment;
    }

    /** GCC aligns first, then moves a field that would span more units of its type's alignment than the type does. */
    private Field gccBitField(Member member, boolean packed, long nextBit) {
        int width = member.bitWidth().getAsInt();
        CType type = member.type();
        int own = bitFieldAlignment(member, packed);
        long start = member.alignment().isPresent()
                ? align(nextBit, Math.min(member.alignment().getAsInt(), pack))
                : nextBit;
        // A field that is a whole, naturally aligned integer is treated as an ordinary member of that width.
        if (!packed && width >= Byte.SIZE && Integer.bitCount(width) == 1 && nextBit % width == 0) {
            return at(member, start, Math.max(own, Math.min(width / Byte.SIZE, pack)));
        }
        long unit = (long) type.alignment() * Byte.SIZE;
        boolean spansTooMany = DataLayout.alignUp(start % unit + width, unit) > type.size() * Byte.SIZE;
        if (!spansTooMany || packed || pack != NO_PACK) {
            return at(member, start, own);
        }
        // It rounds only the bits within the block, which shows when the type is aligned to more than a block.
        long from = member.alignment().orElse(1) >= gccBlock ? start : nextBit;
        long blockStart = from - from % ((long) gccBlock * Byte.SIZE);
        return at(member, blockStart + align(start - blockStart, type.alignment()), own);
    }

    /** Clang moves a field that would overflow a unit of its type, and otherwise honours an uncapped attribute. */
    private Field clangBitField(Member member, boolean packed, long nextBit) {
        int own = bitFieldAlignment(member, packed);
        long bitsUsed = nextBit % ((long) own * Byte.SIZE);
        boolean overflows =
                bitsUsed + member.bitWidth().getAsInt() > member.type().size() * Byte.SIZE;
        long start = nextBit;
        if (overflows && !packed && pack == NO_PACK) {
            start = align(nextBit, own);
        } else if (member.alignment().isPresent() && member.alignment().getAsInt() <= pack) {
            start = align(nextBit, member.alignment().getAsInt());
        }
        return at(member, start, own);
    }

    /** Under {@code #pragma pack}, the {@code packed} attribute no longer lowers what a bit-field gives its record. */
    private int bitFieldAlignment(Member member, boolean packed) {
        return Math.min(alignmentOf(member, packed && pack == NO_PACK), pack);
    }

    /** Packing discards the type's alignment, but not one that the member itself asks for. */
    private static int alignmentOf(Member member, boolean packed) {
        return Math.max(
                packed ? 1 : member.type().alignment(), member.alignment().orElse(1));
    }

    private static long align(long bit, int alignment) {
        return DataLayout.alignUp(bit, (long) alignment * Byte.SIZE);
    }

    private static Field at(Member member, long bitOffset, int alignment) {
        return new Field(member.name(), member.type(), bitOffset, member.bitWidth(), alignment);
    }
}
