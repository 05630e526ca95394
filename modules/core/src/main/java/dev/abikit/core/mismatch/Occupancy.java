package dev.abikit.core.mismatch;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The bytes that one side's arguments, or its result, occupy. */
final class Occupancy {
    private record Held(long end, Value value) {}

    private record Slack(
            Map<String, NavigableMap<Long, Long>> withRoom,
            Map<String, NavigableMap<Long, Long>> fillers,
            Map<String, NavigableMap<Long, Long>> spareParts) {}

    final List<Value> values;

    private final Map<String, TreeMap<Long, Held>> data = new HashMap<>();
    private final Map<String, NavigableMap<Long, Long>> filled = new HashMap<>();

    /** Made on request, since they matter only where a byte is not filled. */
    private @Nullable Slack slack;

    Occupancy(List<Value> values) {
        this.values = values;

        for (Value value : values) {
            for (LaneBytes span : value.data) {
                data.computeIfAbsent(span.lane(), lane -> new TreeMap<>())
                        .put(span.start(), new Held(span.end(), value));
            }
            merge(value.data, filled);
            merge(value.alsoFilled, filled);
        }
    }

    private Slack slack() {
        if (slack == null) {
            slack = new Slack(new HashMap<>(), new HashMap<>(), new HashMap<>());
            for (Value value : values) {
                merge(value.data, slack.withRoom);
                merge(value.alsoFilled, slack.withRoom);
                merge(value.room, slack.withRoom);
                merge(value.fillers, slack.fillers);
                merge(value.spareParts, slack.spareParts);
            }
        }
        return slack;
    }

    private static void merge(List<LaneBytes> spans, Map<String, NavigableMap<Long, Long>> lanes) {
        for (LaneBytes span : spans) {
            merge(span, lanes);
        }
    }

    private static void merge(LaneBytes span, Map<String, NavigableMap<Long, Long>> lanes) {
        NavigableMap<Long, Long> runs = lanes.computeIfAbsent(span.lane(), lane -> new TreeMap<>());
        Map.Entry<Long, Long> before = runs.floorEntry(span.start());
        long start = before != null && before.getValue() >= span.start() ? before.getKey() : span.start();
        long end = span.end();
        for (var joined = runs.ceilingEntry(start);
                joined != null && joined.getKey() <= span.end();
                joined = runs.ceilingEntry(start)) {
            end = Math.max(end, joined.getValue());
            runs.remove(joined.getKey());
        }
        runs.put(start, end);
    }

    /** Whether this side fills every byte that the other reads as a value. */
    boolean fills(Value read) {
        for (LaneBytes span : read.data) {
            if (!covers(filled, span) && !excuses(read, span)) {
                return false;
            }
        }
        return true;
    }

    /** Whether bytes that are read and not filled can be no part of the value. */
    private boolean excuses(Value read, LaneBytes span) {
        boolean roundedUp = read.rounded && touches(filled, span);
        // The padding of a C aggregate travels with it, and a side that has types is held to them member by member.
        boolean inPadding =
                read.isFromC() && !read.isScalar() && values.stream().allMatch(Value::isFromC);
        return ((roundedUp || inPadding) && covers(slack().withRoom, span))
                || (read.mayBeFiller && covers(slack().spareParts, span))
                || (read.mayBeFiller && read.kind == Value.Kind.INTEGER && covers(slack().fillers, span));
    }

    private static boolean covers(Map<String, NavigableMap<Long, Long>> lanes, LaneBytes span) {
        return endOfRunAt(lanes, span, span.start()) >= span.end();
    }

    private static boolean touches(Map<String, NavigableMap<Long, Long>> lanes, LaneBytes span) {
        return endOfRunAt(lanes, span, span.end() - 1) > span.start();
    }

    /** Where the last run ends that begins at or before a byte of the span's lane. */
    private static long endOfRunAt(Map<String, NavigableMap<Long, Long>> lanes, LaneBytes span, long at) {
        NavigableMap<Long, Long> runs = lanes.get(span.lane());
        Map.Entry<Long, Long> run = runs == null ? null : runs.floorEntry(at);
        return run == null ? -1 : run.getValue();
    }

    /** This side's values that share a byte with one of the other's. */
    List<Value> under(Value other) {
        Set<Value> found = new LinkedHashSet<>();
        for (LaneBytes span : other.data) {
            TreeMap<Long, Held> lane = data.get(span.lane());
            if (lane != null) {
                Long first = lane.floorKey(span.start());
                for (Held held : lane.subMap(first == null ? span.start() : first, span.end())
                        .values()) {
                    if (held.end() > span.start()) {
                        found.add(held.value());
                    }
                }
            }
        }
        return new ArrayList<>(found);
    }
}
