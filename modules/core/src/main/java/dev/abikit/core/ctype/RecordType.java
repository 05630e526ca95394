package dev.abikit.core.ctype;

import dev.abikit.core.diag.UnsupportedException;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** A struct or a union that has been defined. As in C, it is equal only to itself. */
public final class RecordType implements CType {
    /** What {@link Contents} last found, without a data model and with one. */
    final AtomicReferenceArray<@Nullable SoftReference<Contents>> contents = new AtomicReferenceArray<>(2);

    private final String tag;
    private final boolean union;
    private final boolean packed;
    private final boolean transparent;
    private final List<Field> fields;
    private final long size;
    private final long usedBits;
    private final int alignment;
    private final int naturalAlignment;
    private final int requiredAlignment;
    private final boolean alignmentRequested;
    private final Extent extent;
    private volatile @Nullable Map<String, Field> members;

    private RecordType(Builder builder, RecordLayout layout) {
        tag = builder.tag;
        union = builder.union;
        packed = builder.packed;
        transparent = false;
        fields = layout.fields();
        size = layout.size();
        alignment = layout.alignment();
        naturalAlignment = layout.naturalAlignment();
        requiredAlignment = layout.requiredAlignment();
        alignmentRequested = builder.aligned != 0;
        Extent total = Extent.LEAF;
        long end = 0;
        for (Field field : fields) {
            end = Math.max(end, field.bitOffset() + field.bitSize());
            total = total.beside(Extent.of(field.type()));
        }
        usedBits = end;
        extent = total.nested();
    }

    private RecordType(RecordType plain) {
        tag = plain.tag;
        union = plain.union;
        packed = plain.packed;
        transparent = true;
        fields = plain.fields;
        size = plain.size;
        usedBits = plain.usedBits;
        alignment = plain.alignment;
        naturalAlignment = plain.naturalAlignment;
        requiredAlignment = plain.requiredAlignment;
        alignmentRequested = plain.alignmentRequested;
        extent = plain.extent;
    }

    /** Starts a struct. The tag may be empty. */
    public static Builder struct(DataModel model, String tag) {
        return new Builder(model, tag, false);
    }

    /** Starts a union. The tag may be empty. */
    public static Builder union(DataModel model, String tag) {
        return new Builder(model, tag, true);
    }

    /** The name after {@code struct} or {@code union}, or empty. */
    public String tag() {
        return tag;
    }

    public boolean isUnion() {
        return union;
    }

    /** Whether the record as a whole has the {@code packed} attribute. */
    public boolean isPacked() {
        return packed;
    }

    /** Whether this is a union that is passed, though not returned, as its first member is. */
    public boolean isTransparent() {
        return transparent;
    }

    /** This union with the {@code transparent_union} attribute. */
    public RecordType asTransparent() {
        if (!union || fields.isEmpty()) {
            throw new IllegalStateException("only a union with a member can be transparent");
        }
        return new RecordType(this);
    }

    /** Every member in order of declaration, unnamed and zero-width bit-fields included. */
    public List<Field> fields() {
        return fields;
    }

    /**
     * The members that C can name, in order of declaration. Those of an anonymous member are among them, with their
     * offsets in this record.
     *
     * @throws UnsupportedException if anonymous members take them past the limits
     */
    public Map<String, Field> members() {
        Map<String, Field> known = members;
        if (known == null) {
            Map<String, Field> named = new LinkedHashMap<>();
            addMembers(named, 0, Alignments.MAX, 0);
            known = Collections.unmodifiableMap(named);
            members = known;
        }
        return known;
    }

    /** Returns how many fields have been seen, which bounds the work even if none has a name. */
    private long addMembers(Map<String, Field> named, long base, int cap, int depth) {
        long seen = fields.size();
        for (Field field : fields) {
            new Extent(seen, depth, false).checkLimits();
            long bitOffset = base + field.bitOffset();
            int own = Math.min(field.alignment(), cap);
            if (!field.name().isEmpty()) {
                named.putIfAbsent(
                        field.name(), new Field(field.name(), field.type(), bitOffset, field.bitWidth(), own));
            } else if (field.type().canonical() instanceof RecordType anonymous) {
                seen += anonymous.addMembers(named, bitOffset, own, depth + 1);
            }
        }
        return seen;
    }

    /** The end of the last member, after which only padding follows. */
    public long usedBits() {
        return usedBits;
    }

    /** Whether the last member is an array with no length. */
    public boolean hasFlexibleArray() {
        return !fields.isEmpty() && !fields.get(fields.size() - 1).type().isComplete();
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public int alignment() {
        return alignment;
    }

    /** The alignment that the members give the record, before any {@code aligned} attribute of its own. */
    public int naturalAlignment() {
        return naturalAlignment;
    }

    /** Whether the record itself has the {@code aligned} attribute. */
    public boolean isAlignmentRequested() {
        return alignmentRequested;
    }

    /** With {@linkplain DataModel.Builder#microsoftLayout Microsoft's layout}, the alignment that no packing lowers; else 1. */
    public int requiredAlignment() {
        return requiredAlignment;
    }

    Extent extent() {
        return extent;
    }

    @Override
    public String toString() {
        return Spelling.tagged(union ? "union" : "struct", tag);
    }

    /** Collects a record's members in order, and its attributes at any time, and lays them out. */
    public static final class Builder {
        private final DataModel model;
        private final String tag;
        private final boolean union;
        private final List<Member> members = new ArrayList<>();
        private boolean packed;
        private boolean msStruct;
        private int aligned;
        private int pack = RecordLayout.NO_PACK;

        private Builder(DataModel model, String tag, boolean union) {
            this.model = model;
            this.tag = tag;
            this.union = union;
            this.packed = model.is(Choices.Flag.PACKED_RECORDS);
            this.msStruct = model.is(Choices.Flag.MICROSOFT_BIT_FIELDS);
        }

        /** Adds an ordinary member with no attributes. */
        public Builder add(String name, CType type) {
            return add(Member.of(name, type));
        }

        /** Adds a member. In a struct, none may follow a flexible array. */
        public Builder add(Member member) {
            if (!union
                    && !members.isEmpty()
                    && !members.get(members.size() - 1).type().isComplete()) {
                throw new IllegalArgumentException("a flexible array member must be the last member");
            }
            members.add(member);
            return this;
        }

        /** The {@code packed} attribute, which applies to every member. */
        public Builder packed() {
            packed = true;
            return this;
        }

        /** The {@code aligned} attribute, which can only raise the record's alignment. */
        public Builder aligned(int alignment) {
            aligned = Alignments.check(alignment);
            return this;
        }

        /** {@code #pragma pack}, which caps the alignment of every member. GCC ignores it once it packs every record. */
        public Builder pack(int alignment) {
            Alignments.check(alignment);
            pack = model.is(Choices.Flag.PACKED_RECORDS) ? RecordLayout.NO_PACK : alignment;
            return this;
        }

        /** The attribute {@code ms_struct}, or with false {@code gcc_struct}, where the compiler heeds them. */
        public Builder msStruct(boolean microsoft) {
            msStruct = microsoft;
            return this;
        }

        /** Lays the record out, or throws {@link UnsupportedException} if it is larger than the target allows. */
        public RecordType build() {
            RecordLayout layout =
                    RecordLayout.of(new RecordLayout.Request(model, union, packed, aligned, pack), msStruct);
            for (Member member : members) {
                layout.place(member);
            }
            return new RecordType(this, layout);
        }
    }
}
