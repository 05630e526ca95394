package dev.abikit.core.cc;

import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.legal.ValueType;
import dev.abikit.core.machine.Register;
import java.util.List;
import org.apache.commons.lang3.Validate;
import org.jspecify.annotations.Nullable;

/**
 * What {@link Rule.Builder} offers, which documents each. None but {@link Delegate} changes anything before it declines.
 * They are classes because each lambda would cost a short run time to link.
 */
final class Actions {
    private Actions() {}

    /** With no {@code how}, the part is extended as its flags ask. */
    record Convert(ValueType type, @Nullable LocInfo how) implements Action {
        @Override
        public Outcome apply(Candidate value, CCState state) {
            value.convert(type, how == null ? LocInfo.extension(value.flags()) : how);
            return Outcome.CONTINUE;
        }
    }

    record ShiftUp(ValueType type) implements Action {
        @Override
        public Outcome apply(Candidate value, CCState state) {
            value.convert(type, LocInfo.upperExtension(value.flags()));
            return Outcome.CONTINUE;
        }
    }

    record ByAddress(ValueType pointer) implements Action {
        @Override
        public Outcome apply(Candidate value, CCState state) {
            value.replaceByAddress(pointer);
            return Outcome.CONTINUE;
        }
    }

    record AddressOfCopy() implements Action {
        @Override
        public Outcome apply(Candidate value, CCState state) {
            value.markCustom();
            return Outcome.CONTINUE;
        }
    }

    /** The first free register of a list, which also uses up its twin, and may fill that with a second copy. */
    static final class FirstFree implements Action {
        private final Location.InRegister[] registers;
        private final List<Register> twins;
        private final boolean copies;

        FirstFree(List<Register> registers, List<Register> twins, boolean copies) {
            Validate.isTrue(
                    twins.size() == registers.size() || (twins.isEmpty() && !copies), "each register needs one shadow");
            this.registers = new Location.InRegister[registers.size()];
            for (int position = 0; position < registers.size(); position++) {
                this.registers[position] = new Location.InRegister(registers.get(position));
            }
            this.twins = List.copyOf(twins);
            this.copies = copies;
        }

        @Override
        public Outcome apply(Candidate value, CCState state) {
            for (int position = 0; position < registers.length; position++) {
                if (state.allocate(registers[position].register())) {
                    state.add(value.at(registers[position]));
                    if (copies) {
                        state.addSecondCopy(twins.get(position));
                    } else if (!twins.isEmpty()) {
                        state.shadow(twins.get(position));
                    }
                    return Outcome.PLACED;
                }
            }
            return Outcome.DECLINED;
        }
    }

    record Block(List<Register> registers) implements Action {
        @Override
        public Outcome apply(Candidate value, CCState state) {
            int needed = value.groupSize();
            int free = 0;
            int end = 0;
            while (free < needed && end < registers.size()) {
                free = state.isAllocated(registers.get(end++)) ? 0 : free + 1;
            }
            if (free < needed) {
                return Outcome.DECLINED;
            }
            int next = end - needed;
            for (Candidate member : value.group()) {
                state.allocate(registers.get(next));
                state.add(member.in(registers.get(next++)));
            }
            return Outcome.PLACED;
        }
    }

    record SkipOdd(List<Register> registers) implements Action {
        @Override
        public Outcome apply(Candidate value, CCState state) {
            int next = state.firstUnallocated(registers);
            if (next % 2 == 0 || next == registers.size()) {
                return Outcome.DECLINED;
            }
            state.skip(registers.get(next));
            return Outcome.CONTINUE;
        }
    }

    record Exhaust(List<Register> registers) implements Action {
        @Override
        public Outcome apply(Candidate value, CCState state) {
            if (state.firstUnallocated(registers) == registers.size()) {
                return Outcome.DECLINED;
            }
            for (Register register : registers) {
                state.skip(register);
            }
            return Outcome.CONTINUE;
        }
    }

    /** A size of 0 stands for the part's own size and alignment. */
    record Stack(int size, int alignment) implements Action {
        @Override
        public Outcome apply(Candidate value, CCState state) {
            return size == 0
                    ? onStack(value, value.locationType().bytes(), value.flags().alignment(), state)
                    : onStack(value, size, alignment, state);
        }
    }

    record Slot(int leastSize) implements Action {
        @Override
        public Outcome apply(Candidate value, CCState state) {
            long size = Math.max(leastSize, value.locationType().bytes());
            return onStack(value, size, Long.highestOneBit(2 * size - 1), state);
        }
    }

    record StackBlock(int leastAlignment, int mostAlignment) implements Action {
        @Override
        public Outcome apply(Candidate value, CCState state) {
            long alignment = Math.max(leastAlignment, Math.min(value.flags().stackAlignment(), mostAlignment));
            for (Candidate member : value.group()) {
                onStack(member, member.locationType().bytes(), member == value ? alignment : 1, state);
            }
            return Outcome.PLACED;
        }
    }

    private static Action.Outcome onStack(Candidate value, long size, long alignment, CCState state) {
        state.add(value.at(new Location.OnStack(state.allocateStack(size, alignment))));
        return Action.Outcome.PLACED;
    }

    record Copy(ByValuePassing passing) implements Action {
        @Override
        public Outcome apply(Candidate value, CCState state) {
            state.add(value.at(passing.allocate(value.flags(), state)));
            return Outcome.PLACED;
        }
    }

    record Delegate(Convention rules) implements Action {
        @Override
        public Outcome apply(Candidate value, CCState state) {
            return state.run(rules, value) ? Outcome.PLACED : Outcome.DECLINED;
        }
    }

    record Refuse(String reason) implements Action {
        @Override
        public Outcome apply(Candidate value, CCState state) {
            throw new UnsupportedException(reason);
        }
    }
}
