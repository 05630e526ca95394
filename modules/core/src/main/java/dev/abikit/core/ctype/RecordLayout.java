package dev.abikit.core.ctype;

import dev.abikit.core.ctype.Choices.Flag;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.type.DataLayout;
import java.util.ArrayList;
import java.util.List;

/**
 * Places the members of one record.
 *
 * <p>The compilers agree on ordinary members, and differ on bit-fields. So a subclass is mostly one compiler's rule for
 * where a bit-field starts.
 */
abstract class RecordLayout {
    /** The cap on alignments when no {@code #pragma pack} is in force. */
    static final int NO_PACK = Integer.MAX_VALUE;

    /**
     * What is said of a record as a whole.
     *
     * @param aligned what its {@code aligned} attribute asks for, or 0
     * @param pragma the cap of {@code #pragma pack}, or {@link #NO_PACK}
     */
    record Request(DataModel model, boolean union, boolean packed, int aligned, int pragma) {}

    final DataModel model;
    final boolean union;
    final int aligned;
    /** The cap on the alignment of members, from a pragma or else from an option. */
    final int pack;

    private final boolean allPacked;
    private final List<Field> fields = new ArrayList<>();
    private int naturalAlignment = 1;
    private long endBit;

    RecordLayout(Request request) {
        this.model = request.model;
        this.union = request.union;
        this.aligned = request.aligned;
        this.pack = request.pragma == NO_PACK ? model.pack() : request.pragma;
        this.allPacked = request.packed;
    }

    /** The rules for a record, which has the {@code ms_struct} attribute or not. */
    static RecordLayout of(Request request, boolean msStruct) {
        if (request.model.is(Flag.MICROSOFT_LAYOUT)) {
            return new MicrosoftLayout(request);
        }
        if (request.model.compiler() == CCompiler.CLANG) {
            return msStruct ? new ClangMsStructLayout(request) : new ClangLayout(request);
        }
        return msStruct && request.model.is(Flag.MS_STRUCT_ATTRIBUTE)
                ? new GccMsStructLayout(request)
                : new GccLayout(request);
    }

    final void place(Member member) {
        boolean packed = allPacked || member.packed();
        Field field = member.bitWidth().isEmpty()
                ? ordinary(member, packed)
                : bitField(member, member.bitWidth().getAsInt(), packed);
        fields.add(field);
        reserve(field.bitOffset() + field.bitSize());
        if (size() > model.maxObjectSize()) {
            throw new UnsupportedException(
                    "a type exceeds the limit of " + model.maxObjectSize() + " bytes in a value");
        }
    }

    /** Finds the place of a member that is not a bit-field, and aligns the record for it. */
    Field ordinary(Member member, boolean packed) {
        return aligning(member, Math.min(alignmentOf(member, packed), pack));
    }

    /** Finds the place of a bit-field, and aligns the record for it. */
    abstract Field bitField(Member member, int width, boolean packed);

    final List<Field> fields() {
        return List.copyOf(fields);
    }

    long size() {
        return align(endBit, alignment()) / Byte.SIZE;
    }

    int alignment() {
        return Math.max(naturalAlignment, aligned);
    }

    final int naturalAlignment() {
        return naturalAlignment;
    }

    /** The alignment that the record keeps as a member of a packed one. */
    int requiredAlignment() {
        return 1;
    }

    /** The first bit that the next member could have. */
    final long nextBit() {
        return union ? 0 : endBit;
    }

    /** Makes the record reach at least to a bit. */
    final void reserve(long bit) {
        endBit = Math.max(endBit, bit);
    }

    /** Makes a struct end at a bit, even an earlier one. A union only grows. */
    final void endAt(long bit) {
        endBit = union ? Math.max(endBit, bit) : bit;
    }

    final void alignRecord(int alignment) {
        naturalAlignment = Math.max(naturalAlignment, alignment);
    }

    /** A member at the next multiple of an alignment, which the record then has too. */
    final Field aligning(Member member, int alignment) {
        alignRecord(alignment);
        return at(member, align(nextBit(), alignment), alignment);
    }

    /** A bit-field by the System V rule: an unnamed one takes room, but on most targets does not align its record. */
    final Field systemV(Member member, long bitOffset, int alignment) {
        if (!member.name().isEmpty() || model.is(Flag.UNNAMED_BIT_FIELDS_ALIGN)) {
            alignRecord(alignment);
        }
        return at(member, bitOffset, alignment);
    }

    /** Under {@code #pragma pack}, the {@code packed} attribute no longer lowers what a bit-field gives its record. */
    final int bitFieldAlignment(Member member, boolean packed) {
        return Math.min(alignmentOf(member, packed && pack == NO_PACK), pack);
    }

    /** Packing discards the type's alignment, but not one that the member itself asks for. */
    static int alignmentOf(Member member, boolean packed) {
        return Math.max(
                packed ? 1 : member.type().alignment(), member.alignment().orElse(1));
    }

    static long align(long bit, int alignment) {
        return DataLayout.alignUp(bit, (long) alignment * Byte.SIZE);
    }

    static long bitsOf(Member member) {
        return member.type().size() * Byte.SIZE;
    }

    static Field at(Member member, long bitOffset, int alignment) {
        return new Field(member.name(), member.type(), bitOffset, member.bitWidth(), alignment);
    }
}
