package dev.abikit.core.cc;

import dev.abikit.core.machine.Register;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** The locations of a {@link CCState}. Only the state changes it, so it is handed out with no copy or wrapper. */
final class LocationList extends AbstractList<CCValAssign> implements RandomAccess {
    private static final CCValAssign[] NO_LOCATIONS = {};

    /** What the rules stated of a location besides its {@link CCValAssign}. Most locations have none. */
    static final class Remarks {
        /** Never changed. */
        static final Remarks NONE = new Remarks();

        List<Register> skipped = List.of();
        int nanBoxedBits;
        /** The size of a stack slot that is smaller than the location's type, or else 0. */
        long shortSlot;

        @Nullable
        Register secondCopy;
    }

    private CCValAssign[] locations = NO_LOCATIONS;
    private @Nullable Remarks @Nullable [] remarks;
    private int size;

    void append(CCValAssign location) {
        expect(1);
        locations[size++] = location;
    }

    /** Makes room for so many more. */
    void expect(int more) {
        if (size + more <= locations.length) {
            return;
        }
        int room = Math.max(size + more, 2 * size);
        locations = size == 0 ? new CCValAssign[room] : Arrays.copyOf(locations, room);
        remarks = remarks == null ? null : Arrays.copyOf(remarks, room);
    }

    void truncate(int newSize) {
        if (remarks != null) {
            Arrays.fill(remarks, newSize, size, null);
        }
        size = newSize;
    }

    /** The remarks on a location, to read. */
    Remarks remarks(int index) {
        Remarks found = remarks == null ? null : remarks[index];
        return found == null ? Remarks.NONE : found;
    }

    /** The same, to add to. */
    Remarks remark(int index) {
        if (remarks == null) {
            remarks = new Remarks[locations.length];
        }
        Remarks own = remarks[Objects.checkIndex(index, size)];
        if (own == null) {
            own = new Remarks();
            remarks[index] = own;
        }
        return own;
    }

    @Override
    public CCValAssign get(int index) {
        return locations[Objects.checkIndex(index, size)];
    }

    @Override
    public int size() {
        return size;
    }
}
