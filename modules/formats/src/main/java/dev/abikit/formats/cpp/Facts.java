package dev.abikit.formats.cpp;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What is known of one kind of name, such as a compiler's macros or its builtins. Each is defined, undefined or in doubt. */
final class Facts {
    static final String ONE = " 1";
    static final String UNDEFINED = "-";
    static final String DOUBTFUL = "?";
    /** A macro with no text, such as {@code __LINE__}. */
    static final String COMPUTED = "!";

    /** The names that start with a part, or that have it anywhere. */
    private record Pattern(String part, boolean isAnywhere) {
        static Pattern of(String starred) {
            boolean isAnywhere = starred.startsWith("*");
            return new Pattern(starred.substring(isAnywhere ? 1 : 0, starred.length() - 1), isAnywhere);
        }

        boolean matches(String name) {
            return isAnywhere ? name.contains(part) : name.startsWith(part);
        }
    }

    /** For each name, one of the marks above or what follows the name in its definition. */
    final Map<String, String> values = new HashMap<>(1024);

    /** The names that match one of these are in doubt, unless {@link #values} has them. */
    private final List<Pattern> patterns = new ArrayList<>();

    String get(String name) {
        String value = values.get(name);
        if (value != null) {
            return value;
        }
        for (int i = 0; i < patterns.size(); i++) {
            if (patterns.get(i).matches(name)) {
                return DOUBTFUL;
            }
        }
        return UNDEFINED;
    }

    /** Sets one name. A name in doubt may be a pattern: {@code start*} or {@code *part*}. */
    void put(String name, String value) {
        if (!name.endsWith("*")) {
            values.put(name, value);
        } else if (value.equals(DOUBTFUL)) {
            doubt(Pattern.of(name));
        } else {
            patterns.remove(Pattern.of(name));
        }
    }

    private void doubt(Pattern pattern) {
        for (Map.Entry<String, String> known : values.entrySet()) {
            if (pattern.matches(known.getKey())) {
                known.setValue(DOUBTFUL);
            }
        }
        patterns.add(pattern);
    }

    /** Puts the names that match a pattern in doubt, but for those that are known. */
    void doubtOthers(String pattern) {
        patterns.add(Pattern.of(pattern));
    }

    /** Adds what an option changes. */
    void putAll(Facts changes) {
        for (Pattern pattern : changes.patterns) {
            doubt(pattern);
        }
        values.putAll(changes.values);
    }

    /** Adds the doubts of an option that can define more flags, and undefine none. */
    void addPossible(Facts changes) {
        patterns.addAll(changes.patterns);
        for (String name : changes.values.keySet()) {
            if (!get(name).equals(ONE)) {
                values.put(name, DOUBTFUL);
            }
        }
    }

    static boolean isDefinition(@Nullable String value) {
        return value != null && (value.startsWith(" ") || value.startsWith("("));
    }
}
