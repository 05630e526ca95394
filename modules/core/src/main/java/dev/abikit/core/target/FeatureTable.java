package dev.abikit.core.target;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Validate;

/**
 * Which of a target's features imply which others. As in LLVM, switching one on switches on all that it implies, and
 * switching one off switches off all that imply it. A CPU can be listed like a feature. Immutable.
 *
 * <pre>{@code
 * FeatureTable.of("double vector: float", "big-core: double vector").resolve(spec, spec.cpu())
 * }</pre>
 */
public final class FeatureTable {
    private final Map<String, List<String>> implied = new HashMap<>();
    private final Map<String, List<String>> implying = new HashMap<>();

    private FeatureTable() {}

    /** In each row, every name before the colon implies every name after it. Spaces part the names. */
    public static FeatureTable of(String... rows) {
        FeatureTable table = new FeatureTable();
        for (String row : rows) {
            int colon = row.indexOf(':');
            Validate.isTrue(colon > 0, "a row needs a name and a colon: %s", row);
            List<String> causes = List.of(StringUtils.split(row.substring(0, colon)));
            List<String> effects = List.of(StringUtils.split(row.substring(colon + 1)));
            link(table.implied, causes, effects);
            link(table.implying, effects, causes);
        }
        return table;
    }

    private static void link(Map<String, List<String>> edges, List<String> from, List<String> to) {
        for (String name : from) {
            List<String> all = new ArrayList<>(edges.getOrDefault(name, List.of()));
            all.addAll(to);
            edges.put(name, all);
        }
    }

    /** Whether a row mentions the name. */
    public boolean lists(String name) {
        return implied.containsKey(name) || implying.containsKey(name);
    }

    /** All that is on once the request's features, in their order, have changed what {@code start} switches on. */
    public Set<String> resolve(TargetSpec spec, String... start) {
        Set<String> on = new HashSet<>();
        for (String name : start) {
            on.addAll(reachable(name, implied, new HashSet<>()));
        }
        for (String feature : spec.featureList()) {
            if (feature.startsWith("+")) {
                on.addAll(reachable(feature.substring(1), implied, new HashSet<>()));
            } else {
                on.removeAll(reachable(feature.substring(1), implying, new HashSet<>()));
            }
        }
        return Collections.unmodifiableSet(on);
    }

    private static Set<String> reachable(String name, Map<String, List<String>> edges, Set<String> found) {
        if (found.add(name)) {
            for (String next : edges.getOrDefault(name, List.of())) {
                reachable(next, edges, found);
            }
        }
        return found;
    }
}
