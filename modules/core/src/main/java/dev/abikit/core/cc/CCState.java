package dev.abikit.core.cc;

import dev.abikit.core.cc.Action.Outcome;
import dev.abikit.core.diag.Limit;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.legal.ValueType;
import dev.abikit.core.machine.Register;
import dev.abikit.core.machine.RegisterSet;
import dev.abikit.core.type.DataLayout;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The registers and stack that one argument list or result has taken so far, and the locations handed out. It belongs
 * to one thread. An analysis throws {@link UnsupportedException} when no rule places a part.
 */
public final class CCState {
    private final Site site;
    private final RegisterSet used = new RegisterSet();
    private final LocationList locations = new LocationList();
    private final @Nullable Trace trace;
    private long stackSize;
    private long stackAlignment = 1;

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
        return analyze(parts, rules, "parameter");
    }

    /** Places the arguments of a call, and returns all locations. */
    public List<CCValAssign> analyzeCallOperands(List<Part> parts, Convention rules) {
        return analyze(parts, rules, "argument");
    }

    /** Places what a function returns, and returns all locations. */
    public List<CCValAssign> analyzeReturn(List<Part> parts, Convention rules) {
        return analyze(parts, rules, "result");
    }

    /** Places what a call yields, and returns all locations. */
    public List<CCValAssign> analyzeCallResult(List<Part> parts, Convention rules) {
        return analyze(parts, rules, "call result");
    }

    /** Whether the rules can place every part of a result. This state stays as it is. */
    public boolean checkReturn(List<Part> parts, Convention rules) {
        CCState trial = new CCState(site);
        trial.used.copyFrom(used);
        trial.stackSize = stackSize;
        return trial.placeWhilePossible(parts, rules) == parts.size();
    }

    private List<CCValAssign> analyze(List<Part> parts, Convention rules, String role) {
        int placed = placeWhilePossible(parts, rules);
        if (placed < parts.size()) {
            Part.Origin origin = parts.get(placed).origin();
            String which = origin.parameter() >= 0 ? role + " " + origin.parameter() : "the " + role;
            throw new UnsupportedException("no rule places " + which + ", of type " + origin.type());
        }
        return locations();
    }

    private int placeWhilePossible(List<Part> parts, Convention rules) {
        stackSize = Math.max(stackSize, rules.reservedStack());
        RuleIndex index = rules.index();
        int count = parts.size();
        int placed = 0;
        while (placed < count && place(index, placed, parts.get(placed))) {
            placed++;
        }
        return placed;
    }

    /** As long as the rules only find locations, nothing converts the part, so it needs no {@link Candidate}. */
    private boolean place(RuleIndex rules, int number, Part part) {
        ValueType type = part.type();
        ArgFlags flags = part.flags();
        for (RuleIndex.Entry entry = rules.first(type, flags); entry != null; entry = entry.next()) {
            Rule rule = entry.rule();
            if (!rule.admits(flags)) {
                continue;
            }
            if (rule.slots == null || trace != null) {
                return runFrom(entry, rules, new Candidate(number, part));
            }
            Location location = rule.slots.take(type, flags, this);
            if (location != null) {
                add(new CCValAssign(number, type, type, LocInfo.FULL, location, false));
                return true;
            }
        }
        return false;
    }

    boolean run(RuleIndex rules, Candidate value) {
        return runFrom(rules.first(value.locationType(), value.flags()), rules, value);
    }

    private boolean runFrom(RuleIndex.@Nullable Entry first, RuleIndex rules, Candidate value) {
        RuleIndex.Entry entry = first;
        while (entry != null) {
            Outcome outcome = entry.rule().appliesTo(value, this) ? fire(entry.rule(), value) : Outcome.DECLINED;
            if (outcome == Outcome.PLACED) {
                return true;
            }
            entry = outcome == Outcome.DECLINED ? entry.next() : rules.firstAfter(entry, value);
        }
        return false;
    }

    private Outcome fire(Rule rule, Candidate value) {
        int traced = trace == null ? 0 : trace.size();
        Outcome outcome = rule.mayNeedUndoing ? applyOrUndo(rule.action, value) : rule.action.apply(value, this);
        if (trace != null) {
            trace.ruleEnded(traced, value.valueNumber(), rule, outcome);
        }
        return outcome;
    }

    private Outcome applyOrUndo(Action action, Candidate value) {
        RegisterSet usedBefore = new RegisterSet();
        usedBefore.copyFrom(used);
        int locationsBefore = locations.size();
        long sizeBefore = stackSize;
        long alignmentBefore = stackAlignment;
        ValueType typeBefore = value.locationType();
        LocInfo infoBefore = value.info();
        Outcome outcome = action.apply(value, this);
        if (outcome == Outcome.DECLINED) {
            used.copyFrom(usedBefore);
            locations.truncate(locationsBefore);
            stackSize = sizeBefore;
            stackAlignment = alignmentBefore;
            value.convert(typeBefore, infoBefore);
        }
        return outcome;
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
        if (trace != null && !used.overlaps(register)) {
            trace.skipped(register);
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

    /** Records a location. A part may have several, each marked as custom. */
    public void add(CCValAssign location) {
        locations.append(location);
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
