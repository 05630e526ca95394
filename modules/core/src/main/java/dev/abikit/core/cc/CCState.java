package dev.abikit.core.cc;

import dev.abikit.core.cc.Action.Outcome;
import dev.abikit.core.cc.engine.Handout;
import dev.abikit.core.cc.engine.Placements;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.guard.Limit;
import dev.abikit.core.machine.Register;
import dev.abikit.core.type.DataLayout;
import dev.abikit.core.util.Lists;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The registers and stack that one argument list or result has taken so far, and the locations handed out. It belongs
 * to one thread. An analysis throws {@link UnsupportedException} when no rule places a part.
 */
public final class CCState {

    private static final int USUAL_PARTS = 6;

    private final Site site;
    private final BitSet used = new BitSet();
    private final List<Handout> handouts = new ArrayList<>(USUAL_PARTS);
    private long stackSize;
    private long stackAlignment = 1;
    private List<Part> parts = List.of();

    /** The rules that have taken effect since a part last got its location. */
    private List<Step> steps = List.of();

    /** The registers that the running rule has left empty. */
    private List<Register> skipped = List.of();

    /** The registers that the running rule has used up beside the part's own. */
    private List<Register> shadowed = List.of();

    /** What was taken when the first unnamed argument came. */
    private @Nullable CCState afterNamed;

    /** An empty state. */
    public CCState(Site site) {
        this.site = site;
    }

    /** The circumstances of this list. */
    public Site site() {
        return site;
    }

    /** Places a function's parameters, and returns all locations. */
    public List<CCValAssign> analyzeFormalArguments(List<Part> parts, Convention rules) {
        analyze(parts, rules, "parameter");
        return locations();
    }

    /** Places the arguments of a call, and returns all locations. */
    public List<CCValAssign> analyzeCallOperands(List<Part> parts, Convention rules) {
        analyze(parts, rules, "argument");
        return locations();
    }

    /** Places what a function returns, and returns all locations. */
    public List<CCValAssign> analyzeReturn(List<Part> parts, Convention rules) {
        analyze(parts, rules, "result");
        return locations();
    }

    /** Places what a call yields, and returns all locations. */
    public List<CCValAssign> analyzeCallResult(List<Part> parts, Convention rules) {
        analyze(parts, rules, "call result");
        return locations();
    }

    /** Whether the rules can place every part of a result. This state stays as it is. */
    public boolean checkReturn(List<Part> parts, Convention rules) {
        return fork().placeAll(parts, rules);
    }

    /** A state that has taken what this one has, but holds no locations. */
    private CCState fork() {
        CCState copy = new CCState(site);
        copy.used.or(used);
        copy.stackSize = stackSize;
        return copy;
    }

    /** Places all parts, which a refusal calls by their role. */
    void analyze(List<Part> list, Convention rules, String role) {
        int placed = placeWhilePossible(list, rules);
        if (placed < list.size()) {
            Part.Origin origin = list.get(placed).origin();
            String which = origin.parameter() >= 0 ? role + " " + origin.parameter() : "the " + role;
            throw new UnsupportedException("no rule places " + which + ", of type " + origin.type());
        }
    }

    /** Places parts, and tells whether the rules could place them all. */
    boolean placeAll(List<Part> list, Convention rules) {
        return placeWhilePossible(list, rules) == list.size();
    }

    private int placeWhilePossible(List<Part> list, Convention rules) {
        parts = list;
        stackSize = Math.max(stackSize, rules.reservedStack());
        int next = 0;
        while (next < list.size()) {
            Candidate value = new Candidate(list, next);
            if (afterNamed == null && value.flags().has(ArgFlag.UNNAMED)) {
                afterNamed = fork();
            }
            int first = handouts.size();
            if (!run(rules, value)) {
                break;
            }
            next = first == handouts.size() ? next + 1 : finish(value, first);
        }
        return next;
    }

    /** Completes the locations that a part's rules handed out, and returns the number of the next part to place. */
    private int finish(Candidate value, int first) {
        CCValAssign last = lastHandout().assign;
        for (int distance = 1; distance <= value.followers(); distance++) {
            Candidate follower = new Candidate(parts, value.valueNumber() + distance);
            follower.convert(last.locationType(), last.info());
            last = follower.at(last.location());
            handouts.add(new Handout(last));
        }
        handouts.get(first).steps = steps;
        steps = List.of();
        for (int index = first; index < handouts.size(); index++) {
            handouts.get(index).nanBoxedBits = value.nanBoxedBits();
        }
        return Math.max(value.valueNumber(), last.valueNumber()) + 1;
    }

    /** Tries rules in order until one places the part, and tells whether one did. An action calls it to delegate. */
    public boolean run(Convention rules, Candidate value) {
        for (Rule rule : rules.rules) {
            if (rule.appliesTo(value, this) && fire(rule, value) == Outcome.PLACED) {
                return true;
            }
        }
        return false;
    }

    /** Applies a rule, whose step then comes before the steps of any rules that it delegated to. */
    private Outcome fire(Rule rule, Candidate value) {
        List<Step> earlier = steps;
        List<Register> outerSkipped = skipped;
        List<Register> outerShadowed = shadowed;
        steps = List.of();
        skipped = List.of();
        shadowed = List.of();
        Outcome outcome = rule.mayNeedUndoing ? applyOrUndo(rule.action, value) : rule.action.apply(value, this);
        steps = outcome == Outcome.DECLINED
                ? earlier
                : Lists.concat(earlier, Lists.concat(rule.asSteps(skipped, shadowed), steps));
        skipped = outerSkipped;
        shadowed = outerShadowed;
        return outcome;
    }

    private Outcome applyOrUndo(Action action, Candidate value) {
        BitSet usedBefore = (BitSet) used.clone();
        int handoutsBefore = handouts.size();
        long sizeBefore = stackSize;
        long alignmentBefore = stackAlignment;
        Candidate valueBefore = value.snapshot();
        Outcome outcome = action.apply(value, this);
        if (outcome == Outcome.DECLINED) {
            used.and(usedBefore);
            handouts.subList(handoutsBefore, handouts.size()).clear();
            stackSize = sizeBefore;
            stackAlignment = alignmentBefore;
            value.restore(valueBefore);
        }
        return outcome;
    }

    /** The whole list that is being placed, or was placed last. */
    public List<Part> parts() {
        return Collections.unmodifiableList(parts);
    }

    /** The locations of the one list that has been placed, each with its part, its rules and what its sender must do. */
    public List<Placement> placements(Abi abi) {
        return Placements.of(parts, handouts, abi);
    }

    /** What the named arguments took. */
    CCState afterNamed() {
        return afterNamed == null ? this : afterNamed;
    }

    /** Whether a register, or one that overlaps it, is taken. */
    public boolean isAllocated(Register register) {
        return register.isMarkedIn(used);
    }

    /** The position of the first free register of a list, or its size if none is free. */
    public int firstUnallocated(List<Register> registers) {
        int position = 0;
        while (position < registers.size() && registers.get(position).isMarkedIn(used)) {
            position++;
        }
        return position;
    }

    /** Takes a register if it is free, and tells whether it was. */
    public boolean allocate(Register register) {
        if (register.isMarkedIn(used)) {
            return false;
        }
        register.markIn(used);
        return true;
    }

    /** Takes the first free register of a list. */
    public Optional<Register> allocate(List<Register> registers) {
        return allocate(registers, List.of());
    }

    /** Takes the first free register of a list, and uses up the register at that position in {@code shadows}, if it has any. */
    public Optional<Register> allocate(List<Register> registers, List<Register> shadows) {
        int position = firstUnallocated(registers);
        if (position == registers.size()) {
            return Optional.empty();
        }
        registers.get(position).markIn(used);
        if (!shadows.isEmpty()) {
            shadow(shadows.get(position));
        }
        return Optional.of(registers.get(position));
    }

    /** Uses up a register because the part's own location stands for it too. */
    public void shadow(Register register) {
        if (!register.isMarkedIn(used)) {
            shadowed = Lists.append(shadowed, register);
        }
        register.markIn(used);
    }

    /** Uses up a register that stays empty, as for alignment. */
    public void skip(Register register) {
        if (!register.isMarkedIn(used)) {
            skipped = Lists.append(skipped, register);
        }
        register.markIn(used);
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

    /** Takes the next stack slot with this alignment, uses up these registers, and returns the slot's offset. */
    public long allocateStack(long size, long alignment, List<Register> shadows) {
        shadows.forEach(this::shadow);
        return allocateStack(size, alignment);
    }

    /**
     * Records a location. A part may have several, in memory order and each marked as custom. Locations for later parts
     * may follow, which the rules then pass over.
     */
    public void add(CCValAssign location) {
        handouts.add(new Handout(location));
        if (location.location() instanceof PartLocation.OnStack slot) {
            long size = stackSize - slot.offset();
            if (size > 0 && size < location.locationType().bytes()) {
                lastHandout().shortSlot = size;
            }
        }
    }

    /** Takes a register for a {@linkplain Placement#secondCopy second copy} of what was added last. */
    public void addSecondCopy(Register register) {
        register.markIn(used);
        lastHandout().secondCopy = register;
    }

    private Handout lastHandout() {
        return handouts.get(handouts.size() - 1);
    }

    /** The locations so far, in order. */
    public List<CCValAssign> locations() {
        return handouts.stream().map(handout -> handout.assign).toList();
    }

    /** The by-value copies so far, in order, each with its range of registers. */
    public List<PartLocation.ByValue> byValueArguments() {
        return locations().stream()
                .map(CCValAssign::location)
                .filter(PartLocation.ByValue.class::isInstance)
                .map(PartLocation.ByValue.class::cast)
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
}
