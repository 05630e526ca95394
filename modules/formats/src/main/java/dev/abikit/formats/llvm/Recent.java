package dev.abikit.formats.llvm;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What was built lately, for sharing. It starts afresh when full, so that text which never repeats costs no memory. */
final class Recent<K, V> {
    private static final int CAPACITY = 1 << 15;

    private final Map<K, V> values = new HashMap<>();

    @Nullable
    V get(K key) {
        return values.get(key);
    }

    /** Returns the value that is remembered for a key, which becomes this one if there is none. */
    V share(K key, V value) {
        if (values.size() == CAPACITY) {
            values.clear();
        }
        V earlier = values.putIfAbsent(key, value);
        return earlier == null ? value : earlier;
    }
}
