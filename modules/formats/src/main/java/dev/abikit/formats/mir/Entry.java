package dev.abikit.formats.mir;

import dev.abikit.core.diag.InputException;
import java.util.HashMap;
import java.util.Map;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;

/** One mapping of a list such as {@code stack}, with those of its values that are scalars. */
final class Entry {
    private final Field field;
    private final Event start;
    private final Map<String, ScalarEvent> values = new HashMap<>();

    Entry(Field field, Event start) {
        this.field = field;
        this.start = start;
    }

    void put(String key, ScalarEvent value) {
        if (values.put(key, value) != null) {
            throw field.errorAt(value.getStartMark(), "'" + key + "' is given twice");
        }
    }

    /** The value of a key, which is empty if the key is absent. */
    String text(String key) {
        ScalarEvent value = values.get(key);
        return value == null ? "" : value.getValue();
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
        Event value = values.get(key);
        return field.errorAt((value == null ? start : value).getStartMark(), message);
    }
}
