package dev.abikit.core.util;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects one immutable list after another. Most of ours have at most two elements, and those need no array. */
public final class ListBuilder<T> {
    private @Nullable T first;
    private @Nullable T second;

    /** Every element, once there are more than two. */
    private @Nullable List<T> all;

    public void add(T element) {
        if (first == null) {
            first = element;
        } else if (second == null) {
            second = element;
        } else {
            all = all == null ? new ArrayList<>(List.of(first, second)) : all;
            all.add(element);
        }
    }

    /** The elements that were added since the last call. */
    public List<T> take() {
        if (first == null) {
            return List.of();
        }
        List<T> list = second == null ? List.of(first) : all == null ? List.of(first, second) : List.copyOf(all);
        first = null;
        second = null;
        all = null;
        return list;
    }
}
