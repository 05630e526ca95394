package dev.abikit.core.type;

/** Where the members of one struct lie under one data layout. */
final class StructLayout {
    final DataLayout owner;
    final long[] offsets;
    final long size;
    final int alignment;

    StructLayout(DataLayout owner, StructType struct) {
        this.owner = owner;
        this.offsets = new long[struct.fields().size()];
        long end = 0;
        int strictest = 1;
        for (int i = 0; i < offsets.length; i++) {
            Type field = struct.fields().get(i);
            int fieldAlignment = struct.isPacked() ? 1 : owner.alignment(field);
            offsets[i] = DataLayout.alignUp(end, fieldAlignment);
            end = DataLayout.withinLimit(offsets[i] + owner.size(field));
            strictest = Math.max(strictest, fieldAlignment);
        }
        this.size = DataLayout.alignUp(end, strictest);
        this.alignment = strictest;
    }
}
