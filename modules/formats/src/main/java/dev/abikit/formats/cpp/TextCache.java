package dev.abikit.formats.cpp;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The headers that have been read from disk, for several readings that are to see the same files. Threads may share it. */
public final class TextCache {
    private record Key(String path, boolean trigraphs) {}

    /** A file, and what tells it from others whatever its path. */
    record Loaded(Object identity, Text text) {}

    private final Map<Key, Loaded> entries = new ConcurrentHashMap<>();

    @Nullable
    Loaded get(String path, boolean trigraphs) {
        return entries.get(new Key(path, trigraphs));
    }

    void put(String path, boolean trigraphs, Loaded entry) {
        entries.put(new Key(path, trigraphs), entry);
    }
}
