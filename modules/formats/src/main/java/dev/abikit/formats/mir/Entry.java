package dev.abikit.formats.mir;

import dev.abikit.core.diag.InputException;
import dev.abikit.formats.source.Source;
import java.util.HashMap;
import java.util.Map;

/** One mapping of a list such as {@code stack}, with those of its values that are scalars. */
final class Entry {
    private record Value(String text, int offset) {}

    private final Source source;
    private final int start;
    private final Map<String, Value> values = new HashMap<>();

    Entry(Source source, int start) {
        this.source = source;
        this.start = start;
    }

    void put(String key, String text, int offset) {
        if (values.put(key, new Value(text, offset)) != null) {
            throw error(key, "'" + key + "' is given twice");
        }
    }

    /** The value of a key, which is empty if the key is absent. */
    String text(String key) {
        Value value = values.get(key);
        return value == null ? "" : value.text();
    }

    long number(String key, long otherwise) {
        try {
            return values.containsKey(key) ? Long.parseLong(text(key)) : otherwise;
        } catch (NumberFormatException notNumeric) {
            throw error(key, "'" + key + "' must be a whole number");
        }
    }

    int id() {
        long id = number("id", -1);
        if (id < 0 || id > Integer.MAX_VALUE) {
            throw error("id", "the entry needs an 'id' from 0 to " + Integer.MAX_VALUE);
        }
        return (int) id;
    }

    /** The entry's {@code alignment}, where none and 0 both promise nothing. */
    long alignment() {
        long alignment = number("alignment", 0);
        if (alignment < 0 || Long.bitCount(alignment) > 1) {
            throw error("alignment", "alignment " + alignment + " is not a power of two");
        }
        return Math.max(alignment, 1);
    }

    /** A fault at the value of a key, or at the entry if the key is absent. */
    InputException error(String key, String message) {
        Value value = values.get(key);
        return source.errorAt(value == null ? start : value.offset(), message);
    }
}
