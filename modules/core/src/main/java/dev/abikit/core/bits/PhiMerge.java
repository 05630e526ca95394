package dev.abikit.core.bits;

import dev.abikit.core.machine.VirtualRegister;
import org.jspecify.annotations.Nullable;

/** Merges the values that arrive at a PHI of one word. One object serves for one PHI after another. */
final class PhiMerge {
    private final RegisterValues values;
    private final Summary plain = new Summary();
    private final Summary guarded = new Summary();
    private int register;
    private int width;
    private long[] links = Links.NONE;
    /** The bits for which no input so far has brought anything but the PHI's own previous value. */
    private long undecided;
    /** The nearest values outside the PHI's bounds at which a guard on an input may stop them from growing. */
    private long floor;

    private long ceiling;

    PhiMerge(RegisterValues values) {
        this.values = values;
    }

    void start(VirtualRegister phi) {
        register = phi.index();
        width = phi.width();
        links = Links.NONE;
        undecided = -1L;
        floor = Long.MIN_VALUE;
        ceiling = Long.MAX_VALUE;
        plain.clear();
        guarded.clear();
    }

    /** A bit that only comes round a loop unchanged adds nothing: by induction, it is what the other inputs bring. */
    void add(RegisterCell input, @Nullable Guard guard) {
        long unchanged = Links.from(input.links, register, 0);
        long[] kept = Links.keep(links, Links.shared(links, input.links) | unchanged);
        links = Links.union(kept, Links.keep(input.links, undecided & ~unchanged));
        undecided &= unchanged;
        plain.add(input, unchanged);
        RegisterCell narrowed = guard == null ? input : guard.narrow(input, values);
        guarded.add(narrowed, unchanged);
        if (guard != null) {
            noteLimit(narrowed, guard);
        }
    }

    RegisterCell result() {
        return finish(guarded.min, guarded.max);
    }

    /**
     * The result at the head of a loop. A bound that has moved since the last round jumps ahead, to the limit of the
     * loop's test or the next power of two, so that a counter does not take a round for each of its values.
     */
    RegisterCell widenedResult(RegisterCell previous) {
        long min = guarded.min;
        long max = guarded.max;
        min = min >= previous.min ? previous.min : Math.max(floor <= min ? floor : Long.MIN_VALUE, roundDown(min));
        max = max <= previous.max
                ? previous.max
                : Math.min(ceiling >= max ? ceiling : Long.MAX_VALUE, ~roundDown(~max));
        return finish(min, max);
    }

    private RegisterCell finish(long min, long max) {
        RegisterCell narrowed = guarded.cell(min, max, Links.NONE);
        if (links.length == 0) {
            return narrowed;
        }
        return Guard.refine(plain.cell(Math.min(plain.min, min), Math.max(plain.max, max), links), narrowed);
    }

    private void noteLimit(RegisterCell input, Guard guard) {
        RegisterCell bound = values.read(guard.bound(), width);
        if (guard.relation() != Comparison.NOT_EQUAL) {
            RegisterCell allowed = Cells.unknown(width).assuming(guard.relation(), bound);
            floor = Math.max(floor, allowed.min);
            ceiling = Math.min(ceiling, allowed.max);
        } else if (bound.max > input.max) {
            ceiling = Math.min(ceiling, bound.max - 1);
        } else if (bound.min < input.min) {
            floor = Math.max(floor, bound.min + 1);
        }
    }

    private static long roundDown(long bound) {
        return bound >= 0 ? 0 : ~Words.fillDown(~bound);
    }

    /** The constants and bounds that all inputs so far have. */
    private final class Summary {
        long zeros;
        long ones;
        long min;
        long max;

        void clear() {
            zeros = -1L;
            ones = -1L;
            min = Long.MAX_VALUE;
            max = Long.MIN_VALUE;
        }

        void add(RegisterCell input, long unchanged) {
            zeros &= input.zeros | unchanged;
            ones &= input.ones | unchanged;
            min = Math.min(min, input.min);
            max = Math.max(max, input.max);
        }

        RegisterCell cell(long low, long high, long[] copies) {
            return Cells.of(width, zeros & ~undecided, ones & ~undecided, low, high, copies);
        }
    }
}
