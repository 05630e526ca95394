package dev.abikit.cli.assign;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gathers the functions of one input that are unsupported for one reason, so that the reason is said once. */
final class RepeatedReasons {
    private static final int MOST_NAMES = 20;

    private final Map<String, List<String>> functions = new LinkedHashMap<>();

    /** Notes a function, and tells whether an earlier one had the same reason. */
    boolean repeats(String reason, String function) {
        List<String> names = functions.computeIfAbsent(reason, first -> new ArrayList<>());
        names.add(function);
        return names.size() > 1;
    }

    /** A line for each reason that was repeated. The next input starts afresh. */
    List<String> summary() {
        List<String> lines = new ArrayList<>();
        for (List<String> names : functions.values()) {
            int more = names.size() - 1;
            if (more > 0) {
                lines.add("unsupported for the same reason as " + names.get(0) + ": "
                        + String.join(", ", names.subList(1, 1 + Math.min(more, MOST_NAMES)))
                        + (more > MOST_NAMES ? " and " + (more - MOST_NAMES) + " more" : ""));
            }
        }
        functions.clear();
        return lines;
    }
}
