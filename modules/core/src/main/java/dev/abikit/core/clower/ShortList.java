package dev.abikit.core.clower;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A list that only this package can add to. Most values have one piece, which needs no array. */
final class ShortList<T> extends AbstractList<T> implements RandomAccess {
    private @Nullable T first;
    private @Nullable List<T> rest;

    void append(T element) {
        if (first == null) {
            first = element;
            return;
        }
        if (rest == null) {
            rest = new ArrayList<>(1);
        }
        rest.add(element);
    }

    @Override
    public T get(int index) {
        Objects.checkIndex(index, size());
        return index == 0
                ? Objects.requireNonNull(first)
                : Objects.requireNonNull(rest).get(index - 1);
    }

    @Override
    public int size() {
        return first == null ? 0 : rest == null ? 1 : 1 + rest.size();
    }
}
