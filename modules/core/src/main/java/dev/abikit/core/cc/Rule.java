package dev.abikit.core.cc;

import dev.abikit.core.cc.Action.Outcome;
import dev.abikit.core.legal.ValueType;
import dev.abikit.core.machine.Register;
import java.util.List;
import java.util.function.BiPredicate;
import org.apache.commons.lang3.Validate;
import org.jspecify.annotations.Nullable;

/**
 * One sentence of an ABI document: a name, conditions, and an action.
 *
 * <pre>{@code
 * Rule.named("small integers fill a word").ifType(I8, I16).promoteTo(I32)
 * Rule.named("words take r0 to r3").ifType(I32).assignTo(registers.list("R0 R1 R2 R3"))
 * }</pre>
 *
 * The name is what {@code --explain} shows. A rule takes effect whole or not at all.
 */
public final class Rule {
    private final String name;
    /** Empty for a rule that accepts any type. */
    final List<ValueType> types;

    private final long alignment;
    private final int testedFlags;
    final int requiredFlags;
    private final @Nullable BiPredicate<Candidate, CCState> condition;
    final boolean enabled;
    final Action action;
    /** The action again, if it only finds a location and the rule tests nothing but types and flags. */
    final @Nullable Slots slots;
    /** The built-in actions change nothing before they decline, so only the others need to be undone. */
    final boolean mayNeedUndoing;

    private Rule(Builder builder, Action action, boolean mayNeedUndoing) {
        this.name = builder.name;
        this.types = builder.types;
        this.alignment = builder.alignment;
        this.testedFlags = builder.requiredFlags | builder.forbiddenFlags;
        this.requiredFlags = builder.requiredFlags;
        this.condition = builder.condition;
        this.enabled = builder.enabled;
        this.action = action;
        this.slots = condition == null && action instanceof Slots plain ? plain : null;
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

    /** Whether the conditions hold for a part of a type that the rule accepts. */
    boolean appliesTo(Candidate value, CCState state) {
        return admits(value.flags()) && (condition == null || condition.test(value, state));
    }

    boolean admits(ArgFlags flags) {
        return (flags.mask & testedFlags) == requiredFlags && (alignment == 0 || alignment == flags.alignment());
    }

    @Override
    public String toString() {
        return name;
    }

    /** Conditions, all of which must hold, and then one action, which ends the rule. */
    public static final class Builder {
        private final String name;
        private List<ValueType> types = List.of();
        private long alignment;
        private int requiredFlags;
        private int forbiddenFlags;
        private @Nullable BiPredicate<Candidate, CCState> condition;
        private boolean enabled = true;

        private Builder(String name) {
            this.name = Validate.notBlank(name, "a rule needs a name");
        }

        /** The part, as earlier rules have left it, has one of these types. */
        public Builder ifType(ValueType... accepted) {
            this.types = List.of(Validate.notEmpty(accepted, "ifType needs a type"));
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

        /** The part begins a value with exactly this alignment. */
        public Builder ifAlignment(long bytes) {
            Validate.isTrue(Long.bitCount(bytes) == 1, "an alignment is a power of two");
            alignment = bytes;
            return this;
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
            return builtIn((value, state) -> {
                value.convert(type, LocInfo.extension(value.flags()));
                return Outcome.CONTINUE;
            });
        }

        /** Puts the part in the upper bits of a type. */
        public Rule promoteToUpperBitsOf(ValueType type) {
            return builtIn((value, state) -> {
                value.convert(type, LocInfo.upperExtension(value.flags()));
                return Outcome.CONTINUE;
            });
        }

        /** Treats the part's bits as another type. */
        public Rule bitConvertTo(ValueType type) {
            return convertTo(type, LocInfo.BCVT);
        }

        /** Any other conversion, such as {@link LocInfo#INDIRECT} to the type of a pointer. */
        public Rule convertTo(ValueType type, LocInfo how) {
            return builtIn((value, state) -> {
                value.convert(type, how);
                return Outcome.CONTINUE;
            });
        }

        /** Takes the first free register of a list, if there is one. */
        public Rule assignTo(List<Register> registers) {
            return assignTo(registers, List.of());
        }

        /** The same, and uses up the register at the same position in {@code shadows}. */
        public Rule assignTo(List<Register> registers, List<Register> shadows) {
            return builtIn(new Slots.Registers(registers, shadows));
        }

        /** Leaves the first free register of a list empty if its position is odd, so that a pair comes next. */
        public Rule skipOdd(List<Register> registers) {
            List<Register> sequence = List.copyOf(registers);
            return builtIn((value, state) -> {
                int next = state.firstUnallocated(sequence);
                if (next % 2 == 0 || next == sequence.size()) {
                    return Outcome.DECLINED;
                }
                state.skip(sequence.get(next));
                return Outcome.CONTINUE;
            });
        }

        /** Takes a stack slot. */
        public Rule assignToStack(int size, int alignment) {
            Validate.isTrue(
                    size > 0 && Integer.bitCount(alignment) == 1,
                    "a slot needs a size, and a power of two as its alignment");
            return builtIn(new Slots.Stack(size, alignment));
        }

        /** Takes a stack slot as large as the part, with the alignment of its flags. */
        public Rule assignToStack() {
            return builtIn(new Slots.Stack(0, 0));
        }

        /** Copies what a {@code byval} part points to. The rule applies to no other part. */
        public Rule passByValue(ByValuePassing passing) {
            return ifFlag(ArgFlag.BY_VALUE).builtIn((value, state) -> {
                state.add(value.at(passing.allocate(value.flags(), state)));
                return Outcome.PLACED;
            });
        }

        /** Tries other rules. If none of them places the part, the next rule here follows as if they had not run. */
        public Rule delegateTo(Convention convention) {
            return then((value, state) -> state.run(convention.index(), value) ? Outcome.PLACED : Outcome.DECLINED);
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
