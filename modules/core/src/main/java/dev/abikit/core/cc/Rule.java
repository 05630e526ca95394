package dev.abikit.core.cc;

import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.cc.engine.Actions;
import dev.abikit.core.cc.engine.Grouping;
import dev.abikit.core.legal.ValueType;
import dev.abikit.core.machine.Register;
import dev.abikit.core.type.Type;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.apache.commons.lang3.Validate;
import org.jspecify.annotations.Nullable;

/**
 * One sentence of an ABI document: a name, conditions, and an action.
 *
 * <pre>{@code
 * Rule.named("small integers fill a word").ifType(I8, I16).promoteTo(I32)
 * Rule.named("words take r0 to r3").ifType(I32).assignTo(registers.list("R0 R1 R2 R3"))
 * Rule.named("an array of floats stays together").wholeArgument().ifType(F32).assignToBlock(floats)
 * }</pre>
 *
 * The name is what {@code --explain} shows. A rule takes effect whole or not at all.  It must keep no state of its own, since threads
 * share it.
 */
public final class Rule {
    private final String name;
    /** Empty for a rule that accepts any type. */
    private final ValueType[] types;

    /** A {@linkplain #markOf mark} for each accepted type. Most rules are for other types, and this tells so at once. */
    private final long typeMarks;

    private final Grouping grouping;
    private final long alignment;
    private final int testedFlags;
    private final int requiredFlags;
    private final @Nullable BiPredicate<Candidate, CCState> condition;
    private final List<Step> plainSteps;
    final boolean enabled;
    final Action action;
    /** The built-in actions change nothing before they decline, so only the others need to be undone. */
    final boolean mayNeedUndoing;

    private Rule(Builder builder, Action action, boolean mayNeedUndoing) {
        this.name = builder.name;
        this.types = builder.types.toArray(new ValueType[0]);
        long marks = types.length == 0 ? -1 : 0;
        for (ValueType type : types) {
            marks |= markOf(type);
        }
        this.typeMarks = marks;
        this.plainSteps = List.of(new Step(name, List.of(), List.of()));
        this.grouping = builder.grouping;
        this.alignment = builder.alignment;
        this.testedFlags = builder.requiredFlags | builder.forbiddenFlags;
        this.requiredFlags = builder.requiredFlags;
        this.condition = builder.condition;
        this.enabled = builder.enabled;
        this.action = action;
        this.mayNeedUndoing = mayNeedUndoing;
    }

    /** Starts a rule that applies to every part. */
    public static Builder named(String name) {
        return new Builder(name);
    }

    /** What the rule says. */
    public String name() {
        return name;
    }

    /** Whether every condition holds for a part. */
    boolean appliesTo(Candidate value, CCState state) {
        if ((typeMarks & value.typeMark) == 0 || !accepts(value.flags()) || !accepts(value.locationType())) {
            return false;
        }
        value.grouping = grouping;
        return value.beginsGroup() && (condition == null || condition.test(value, state));
    }

    /** One bit, which equal types share. */
    static long markOf(ValueType type) {
        return 1L << (type.hashCode() & (Long.SIZE - 1));
    }

    private boolean accepts(ArgFlags flags) {
        return (flags.mask & testedFlags) == requiredFlags && (alignment == 0 || alignment == flags.alignment());
    }

    private boolean accepts(ValueType type) {
        for (ValueType accepted : types) {
            if (accepted.equals(type)) {
                return true;
            }
        }
        return types.length == 0;
    }

    /** The one step that says that this rule took effect. */
    List<Step> asSteps(List<Register> skipped, List<Register> shadowed) {
        return skipped.isEmpty() && shadowed.isEmpty() ? plainSteps : List.of(new Step(name, skipped, shadowed));
    }

    @Override
    public String toString() {
        return name;
    }

    /** Conditions, all of which must hold, and then one action, which ends the rule. */
    public static final class Builder {
        private final String name;
        private List<ValueType> types = List.of();
        private Grouping grouping = Grouping.PART;
        private long alignment;
        private int requiredFlags;
        private int forbiddenFlags;
        private @Nullable BiPredicate<Candidate, CCState> condition;
        private boolean enabled = true;

        private Builder(String name) {
            Validate.isTrue(!name.isBlank(), "a rule needs a name");
            this.name = name;
        }

        /** Lets the rule act on all parts of an argument or result at once. It is tried at the first of them only. */
        public Builder wholeArgument() {
            grouping = Grouping.ARGUMENT;
            return this;
        }

        /** Lets the rule act on all parts of one scalar or vector at once. It is tried at the first of them only. */
        public Builder wholeValue() {
            grouping = Grouping.VALUE;
            return this;
        }

        /** The part, as earlier rules have left it, has one of these types. */
        public Builder ifType(ValueType... accepted) {
            Validate.isTrue(accepted.length > 0, "ifType needs a type");
            this.types = List.of(accepted);
            return this;
        }

        /** The part has this flag. */
        public Builder ifFlag(ArgFlag flag) {
            requiredFlags |= flag.mask();
            return this;
        }

        /** The part lacks this flag. */
        public Builder unlessFlag(ArgFlag flag) {
            forbiddenFlags |= flag.mask();
            return this;
        }

        /** The parameter or result has this attribute, which must not be a mere {@linkplain AttrKind#isHint hint}. */
        public Builder ifAttribute(AttrKind kind) {
            Validate.isTrue(!kind.isHint(), "a hint to the optimiser cannot move a value");
            return when((value, state) -> value.flags().attributes().has(kind));
        }

        /** The parameter or result has a string attribute with this key. */
        public Builder ifAttribute(String key) {
            return when((value, state) -> value.flags().attributes().has(key));
        }

        /** The part begins a value with exactly this alignment. */
        public Builder ifAlignment(long bytes) {
            Validate.isTrue(Long.bitCount(bytes) == 1, "an alignment is a power of two");
            alignment = bytes;
            return this;
        }

        /** The part begins a value with at least this alignment. */
        public Builder ifAlignedAtLeast(long bytes) {
            return when((value, state) -> value.flags().alignment() >= bytes);
        }

        /** The scalar or vector from which the part was split passes a test. */
        public Builder ifOriginal(Predicate<Type> test) {
            return when((value, state) -> test.test(value.originalType()));
        }

        /** The {@linkplain Candidate#group group} has more than so many parts. */
        public Builder ifMorePartsThan(int count) {
            return when((value, state) -> value.groupSize() > count);
        }

        /** Any other test. It must change nothing. */
        public Builder when(BiPredicate<Candidate, CCState> test) {
            condition = condition == null ? test : condition.and(test);
            return this;
        }

        /** A fact of the configuration, known now. If it is false, conventions leave the rule out. */
        public Builder onlyIf(boolean holds) {
            enabled &= holds;
            return this;
        }

        /** Widens the part, extending it as its flags ask. */
        public Rule promoteTo(ValueType type) {
            return builtIn(new Actions.Convert(type, null));
        }

        /** Puts the part in the upper bits of a type. */
        public Rule promoteToUpperBitsOf(ValueType type) {
            return builtIn(new Actions.ShiftUp(type));
        }

        /** Treats the part's bits as another type. */
        public Rule bitConvertTo(ValueType type) {
            return convertTo(type, LocInfo.BCVT);
        }

        /** Any other conversion, such as {@link LocInfo#INDIRECT} to the type of a pointer. */
        public Rule convertTo(ValueType type, LocInfo how) {
            return builtIn(new Actions.Convert(type, how));
        }

        /** Leaves the group in memory. Later rules place one pointer, which is then the location of each part. */
        public Rule passByAddress(ValueType pointer) {
            return builtIn(new Actions.ByAddress(pointer));
        }

        /** Has the caller copy what a {@code byval} part points to. Later rules place the copy's address. */
        public Rule passCopyByAddress() {
            return ifFlag(ArgFlag.BY_VALUE).builtIn(new Actions.AddressOfCopy());
        }

        /** Takes the first free register of a list, if there is one. */
        public Rule assignTo(List<Register> registers) {
            return assignTo(registers, List.of());
        }

        /** Takes the first free register of a list, and uses up the register at that position in {@code shadows}. */
        public Rule assignTo(List<Register> registers, List<Register> shadows) {
            return builtIn(new Actions.FirstFree(registers, shadows, false));
        }

        /** Takes the first free register, and puts a {@linkplain Placement#secondCopy second copy} at that position of the other list. */
        public Rule assignToBoth(List<Register> registers, List<Register> secondCopies) {
            return builtIn(new Actions.FirstFree(registers, secondCopies, true));
        }

        /** Takes the first run of free registers that is long enough for the group, if there is one. */
        public Rule assignToBlock(List<Register> registers) {
            return builtIn(new Actions.Block(List.copyOf(registers)));
        }

        /** Leaves the first free register of a list empty if its position is odd, so that a pair comes next. */
        public Rule skipOdd(List<Register> registers) {
            return builtIn(new Actions.SkipOdd(List.copyOf(registers)));
        }

        /** Leaves every free register of a list empty, so that no later argument takes one. */
        public Rule exhaust(List<Register> registers) {
            return builtIn(new Actions.Exhaust(List.copyOf(registers)));
        }

        /** Takes a stack slot. */
        public Rule assignToStack(int size, int alignment) {
            Validate.isTrue(
                    size > 0 && Integer.bitCount(alignment) == 1,
                    "a slot needs a size, and a power of two as its alignment");
            return builtIn(new Actions.Stack(size, alignment));
        }

        /** Takes a stack slot as large as the part, with the alignment of its flags. */
        public Rule assignToStack() {
            return builtIn(new Actions.Stack(0, 0));
        }

        /** Takes a stack slot as large as the part, or {@code leastSize} if that is more, and aligned to its size. */
        public Rule assignToSlot(int leastSize) {
            return builtIn(new Actions.Slot(leastSize));
        }

        /** Puts the group side by side on the stack, at its {@link ArgFlags#stackAlignment} within these bounds. */
        public Rule assignToStackBlock(int leastAlignment, int mostAlignment) {
            return builtIn(new Actions.StackBlock(leastAlignment, mostAlignment));
        }

        /** Copies what a {@code byval} part points to. The rule applies to no other part. */
        public Rule passByValue(ByValuePassing passing) {
            return ifFlag(ArgFlag.BY_VALUE).builtIn(new Actions.Copy(passing));
        }

        /** Tries other rules. If none of them places the part, the next rule here follows as if they had not run. */
        public Rule delegateTo(Convention convention) {
            return then(new Actions.Delegate(convention));
        }

        /** Makes the signature unsupported, with the rule's name as the reason. */
        public Rule refuse() {
            return builtIn(new Actions.Refuse(name));
        }

        /** Any other action. */
        public Rule then(Action action) {
            return new Rule(this, action, true);
        }

        private Rule builtIn(Action action) {
            return new Rule(this, action, false);
        }
    }
}
