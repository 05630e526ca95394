package dev.abikit.core.cc;

import dev.abikit.core.ir.CallSite;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The answers for call sites seen lately. Real programs repeat a few calls many times, and the readers give those one
 * object. Entries are immutable, so threads may race on the table.
 */
final class RecentCalls {
    private static final int SLOTS = 1 << 12;
    /** A larger answer is not worth the memory that it would hold on to. */
    private static final int MOST_PLACEMENTS = 64;

    private record Entry(Abi abi, FunctionAnswer.Call call) {}

    private final @Nullable Entry[] entries = new Entry[SLOTS];

    @SuppressWarnings("ReferenceEquality") // Comparing two sites in depth would cost as much as placing one.
    FunctionAnswer.@Nullable Call find(CallSite site, Abi abi) {
        Entry entry = entries[slotOf(site)];
        return entry != null && entry.call().site() == site && entry.abi() == abi ? entry.call() : null;
    }

    void remember(FunctionAnswer.Call call, Abi abi) {
        if (call.answer() instanceof Assignment assignment
                && assignment.arguments().size() <= MOST_PLACEMENTS) {
            entries[slotOf(call.site())] = new Entry(abi, call);
        }
    }

    void clear() {
        Arrays.fill(entries, null);
    }

    private static int slotOf(CallSite site) {
        return System.identityHashCode(site) & (SLOTS - 1);
    }
}
