package dev.abikit.core.cc;

import dev.abikit.core.cc.Action.Outcome;
import dev.abikit.core.diag.Limit;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.legal.ValueType;
import dev.abikit.core.machine.Register;
import dev.abikit.core.machine.RegisterSet;
import dev.abikit.core.type.DataLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The registers and stack that one argument list or result has taken so far, and the locations handed out. It belongs
 * to one thread. An analysis throws {@link UnsupportedException} when no rule places a part.
 */
public final class CCState {
    static final Part[] NO_PARTS = {};

    private final Site site;
    private final RegisterSet used = new RegisterSet();
    private final LocationList locations = new LocationList();
    private final @Nullable Trace trace;
    private long stackSize;
    private long stackAlignment = 1;
    private Part[] parts = NO_PARTS;
    /** The registers that the rules have left empty for the part in hand. */
    private @Nullable List<Register> skipped;
    /** What was taken when the first unnamed argument came. */
    private @Nullable CCState afterNamed;

    private CCState(Site site, @Nullable Trace trace) {
        this.site = site;
        this.trace = trace;
    }

    /** An empty state. */
    public CCState(Site site) {
        this(site, null);
    }

    /** An empty state that also records its {@link #steps}. */
    public static CCState explaining(Site site) {
        return new CCState(site, new Trace());
    }

    /** The circumstances of this list. */
    public Site site() {
        return site;
    }

    /** Places a function's parameters, and returns all locations. */
    public List<CCValAssign> analyzeFormalArguments(List<Part> parts, Convention rules) {
        return analyze(parts.toArray(NO_PARTS), rules, "parameter");
    }

    /** Places the arguments of a call, and returns all locations. */
    public List<CCValAssign> analyzeCallOperands(List<Part> parts, Convention rules) {
        return analyze(parts.toArray(NO_PARTS), rules, "argument");
    }

    /** Places what a function returns, and returns all locations. */
    public List<CCValAssign> analyzeReturn(List<Part> parts, Convention rules) {
        return analyze(parts.toArray(NO_PARTS), rules, "result");
    }

    /** Places what a call yields, and returns all locations. */
    public List<CCValAssign> analyzeCallResult(List<Part> parts, Convention rules) {
        return analyze(parts.toArray(NO_PARTS), rules, "call result");
    }

    /** Whether the rules can place every part of a result. This state stays as it is. */
    public boolean checkReturn(List<Part> parts, Convention rules) {
        return fork().placeAll(parts.toArray(NO_PARTS), rules);
    }

    /** A state that has taken what this one has, but holds no locations. */
    private CCState fork() {
        CCState copy = new CCState(site);
        copy.used.copyFrom(used);
        copy.stackSize = stackSize;
        return copy;
    }

    /** Places all parts, which a refusal calls by their role. */
    List<CCValAssign> analyze(Part[] list, Convention rules, String role) {
        int placed = placeWhilePossible(list, rules);
        if (placed < list.length) {
            Part.Origin origin = list[placed].origin();
            String which = origin.parameter() >= 0 ? role + " " + origin.parameter() : "the " + role;
            throw new UnsupportedException("no rule places " + which + ", of type " + origin.type());
        }
        return locations();
    }

    /** Places parts, and tells whether the rules could place them all. */
    boolean placeAll(Part[] list, Convention rules) {
        return placeWhilePossible(list, rules) == list.length;
    }

    private int placeWhilePossible(Part[] list, Convention rules) {
        parts = list;
        locations.expect(list.length);
        stackSize = Math.max(stackSize, rules.reservedStack());
        if (list.length == 0) {
            return 0;
        }
        Candidate value = new Candidate(list, 0);
        RuleIndex.Entry firstRule = rules.index().first(list[0].type());
        int next = 0;
        while (next < list.length) {
            if (next > 0) {
                ValueType previous = value.part().type();
                value.moveTo(next);
                if (!previous.equals(value.locationType())) {
                    firstRule = rules.index().first(value.locationType());
                }
            }
            if (afterNamed == null && value.flags().has(ArgFlag.UNNAMED)) {
                afterNamed = fork();
            }
            int first = locations.size();
            if (!run(rules, firstRule, value)) {
                break;
            }
            next = first == locations.size() ? next + 1 : finish(value, first);
        }
        return next;
    }

    /** Completes the locations that a part's rules handed out, and returns the number of the next part to place. */
    private int finish(Candidate value, int first) {
        CCValAssign last = locations.get(locations.size() - 1);
        for (int distance = 1; distance <= value.followers(); distance++) {
            Candidate follower = new Candidate(parts, value.valueNumber() + distance);
            follower.convert(last.locationType(), last.info());
            last = follower.at(last.location());
            locations.append(last);
        }
        if (skipped != null) {
            locations.remark(first).skipped = skipped;
            skipped = null;
        }
        for (int index = first; value.nanBoxedBits() > 0 && index < locations.size(); index++) {
            locations.remark(index).nanBoxedBits = value.nanBoxedBits();
        }
        return Math.max(value.valueNumber(), last.valueNumber()) + 1;
    }

    /** Tries rules in order until one places the part. */
    boolean run(Convention rules, Candidate value) {
        return run(rules, rules.index().first(value.locationType()), value);
    }

    private boolean run(Convention rules, RuleIndex.@Nullable Entry first, Candidate value) {
        ArgFlags flags = value.flags();
        ValueType type = value.locationType();
        RuleIndex.Entry entry = first;
        while (entry != null) {
            Rule rule = entry.rule();
            if (!rule.accepts(flags) || !rule.appliesTo(value, this)) {
                entry = entry.next();
            } else if (fire(rule, value) == Outcome.PLACED) {
                return true;
            } else if (type.equals(value.locationType())) {
                entry = entry.next();
            } else {
                type = value.locationType();
                entry = rules.index().firstAfter(entry, type);
            }
        }
        return false;
    }

    private Outcome fire(Rule rule, Candidate value) {
        int traced = trace == null ? 0 : trace.size();
        Outcome outcome = apply(rule, value);
        if (trace != null) {
            trace.ruleEnded(traced, value.valueNumber(), rule, outcome);
        }
        return outcome;
    }

    private Outcome apply(Rule rule, Candidate value) {
        // Most parts take a register. Naming that action lets the JIT compiler inline it.
        if (rule.action instanceof Actions.FirstFree firstFree) {
            return firstFree.apply(value, this);
        }
        return rule.mayNeedUndoing ? applyOrUndo(rule.action, value) : rule.action.apply(value, this);
    }

    private Outcome applyOrUndo(Action action, Candidate value) {
        RegisterSet usedBefore = new RegisterSet();
        usedBefore.copyFrom(used);
        int locationsBefore = locations.size();
        long sizeBefore = stackSize;
        long alignmentBefore = stackAlignment;
        List<Register> skippedBefore = skipped;
        Candidate valueBefore = value.snapshot();
        Outcome outcome = action.apply(value, this);
        if (outcome == Outcome.DECLINED) {
            used.copyFrom(usedBefore);
            locations.truncate(locationsBefore);
            stackSize = sizeBefore;
            stackAlignment = alignmentBefore;
            skipped = skippedBefore;
            value.restore(valueBefore);
        }
        return outcome;
    }

    /** The whole list that is being placed, or was placed last. */
    public List<Part> parts() {
        return Collections.unmodifiableList(Arrays.asList(parts));
    }

    Part[] partArray() {
        return parts;
    }

    LocationList locationList() {
        return locations;
    }

    /** What the named arguments took. */
    CCState afterNamed() {
        return afterNamed == null ? this : afterNamed;
    }

    /** Whether a register, or one that overlaps it, is taken. */
    public boolean isAllocated(Register register) {
        return used.overlaps(register);
    }

    /** The position of the first free register of a list, or its size if none is free. */
    public int firstUnallocated(List<Register> registers) {
        int position = 0;
        while (position < registers.size() && used.overlaps(registers.get(position))) {
            position++;
        }
        return position;
    }

    /** Takes a register if it is free, and tells whether it was. */
    public boolean allocate(Register register) {
        if (used.overlaps(register)) {
            return false;
        }
        used.add(register);
        return true;
    }

    /** Takes the first free register of a list. */
    public Optional<Register> allocate(List<Register> registers) {
        return allocate(registers, List.of());
    }

    /** The same, and uses up the register at the same position in {@code shadows}, unless that list is empty. */
    public Optional<Register> allocate(List<Register> registers, List<Register> shadows) {
        int position = firstUnallocated(registers);
        if (position == registers.size()) {
            return Optional.empty();
        }
        used.add(registers.get(position));
        if (!shadows.isEmpty()) {
            shadow(shadows.get(position));
        }
        return Optional.of(registers.get(position));
    }

    /** Uses up a register because the part's own location stands for it too. */
    public void shadow(Register register) {
        if (trace != null && !used.overlaps(register)) {
            trace.shadowed(register);
        }
        used.add(register);
    }

    /** Uses up a register that stays empty, as for alignment. */
    public void skip(Register register) {
        if (!used.overlaps(register)) {
            List<Register> all = skipped == null ? new ArrayList<>() : new ArrayList<>(skipped);
            all.add(register);
            skipped = List.copyOf(all);
            if (trace != null) {
                trace.skipped(register);
            }
        }
        used.add(register);
    }

    /** Takes the next stack slot with this alignment, a power of two, and returns its offset. */
    public long allocateStack(long size, long alignment) {
        if (size < 0 || Long.bitCount(alignment) != 1) {
            throw new IllegalArgumentException("a slot of " + size + " bytes cannot have alignment " + alignment);
        }
        long offset = DataLayout.alignUp(stackSize, alignment);
        stackSize = offset + size;
        if (stackSize > Limit.VALUE_BYTES.maximum()) {
            throw new UnsupportedException("the argument area " + Limit.VALUE_BYTES.refusal());
        }
        stackAlignment = Math.max(stackAlignment, alignment);
        return offset;
    }

    /** The same, and uses up these registers. */
    public long allocateStack(long size, long alignment, List<Register> shadows) {
        shadows.forEach(this::shadow);
        return allocateStack(size, alignment);
    }

    /**
     * Records a location. A part may have several, in memory order and each marked as custom. Locations for later parts
     * may follow, which the rules then pass over.
     */
    public void add(CCValAssign location) {
        locations.append(location);
        if (location.location() instanceof Location.OnStack slot) {
            long size = stackSize - slot.offset();
            if (size > 0 && size < location.locationType().bytes()) {
                locations.remark(locations.size() - 1).shortSlot = size;
            }
        }
    }

    /** Takes a register for a {@linkplain Placement#secondCopy second copy} of what was added last. */
    public void addSecondCopy(Register register) {
        used.add(register);
        locations.remark(locations.size() - 1).secondCopy = register;
    }

    /** A view of the locations so far, in order. */
    public List<CCValAssign> locations() {
        return locations;
    }

    /** The by-value copies so far, in order, each with its range of registers. */
    public List<Location.ByValue> byValueArguments() {
        return locations.stream()
                .map(CCValAssign::location)
                .filter(Location.ByValue.class::isInstance)
                .map(Location.ByValue.class::cast)
                .toList();
    }

    /** The size of the argument area so far, without rounding. */
    public long stackSize() {
        return stackSize;
    }

    /** The strictest alignment of a slot so far. */
    public long stackAlignment() {
        return stackAlignment;
    }

    /** The rules that took effect, in order. It is empty unless the state is {@link #explaining}. */
    public List<Step> steps() {
        return trace == null ? List.of() : trace.steps();
    }
}
