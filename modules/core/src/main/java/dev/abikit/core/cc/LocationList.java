package dev.abikit.core.cc;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.RandomAccess;

/** The locations of a {@link CCState}. Only the state changes it, so it is handed out with no copy or wrapper. */
final class LocationList extends AbstractList<CCValAssign> implements RandomAccess {
    private static final int USUAL_SIZE = 8;

    private CCValAssign[] locations = new CCValAssign[USUAL_SIZE];
    private int size;

    void append(CCValAssign location) {
        if (size == locations.length) {
            locations = Arrays.copyOf(locations, 2 * size);
        }
        locations[size++] = location;
    }

    void truncate(int newSize) {
        size = newSize;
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
