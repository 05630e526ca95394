package dev.abikit.core.cc;

import dev.abikit.core.legal.ValueType;
import dev.abikit.core.machine.Register;
import java.util.List;
import org.apache.commons.lang3.Validate;
import org.jspecify.annotations.Nullable;

/** An action that only finds a location. Most parts need no other, and {@link CCState} takes a short way for them. */
sealed interface Slots extends Action {
    /** Takes the next free location for a part of this type, if there is one. */
    @Nullable
    Location take(ValueType type, ArgFlags flags, CCState state);

    @Override
    default Outcome apply(Candidate value, CCState state) {
        Location location = take(value.locationType(), value.flags(), state);
        if (location == null) {
            return Outcome.DECLINED;
        }
        state.add(value.at(location));
        return Outcome.PLACED;
    }

    /** The first free register of a list, which also uses up its shadow. */
    final class Registers implements Slots {
        private final Register[] registers;
        private final Register[] shadows;
        private final Location[] locations;

        Registers(List<Register> registers, List<Register> shadows) {
            Validate.isTrue(shadows.isEmpty() || shadows.size() == registers.size(), "each register needs one shadow");
            this.registers = registers.toArray(new Register[0]);
            this.shadows = shadows.toArray(new Register[0]);
            this.locations = new Location[this.registers.length];
            for (int i = 0; i < locations.length; i++) {
                locations[i] = new Location.InRegister(this.registers[i]);
            }
        }

        @Override
        public @Nullable Location take(ValueType type, ArgFlags flags, CCState state) {
            int free = 0;
            while (free < registers.length && !state.allocate(registers[free])) {
                free++;
            }
            if (free == registers.length) {
                return null;
            }
            if (shadows.length > 0) {
                state.shadow(shadows[free]);
            }
            return locations[free];
        }
    }

    /** The next stack slot. A size of 0 stands for the part's own size and alignment. */
    record Stack(int size, int alignment) implements Slots {
        @Override
        public Location take(ValueType type, ArgFlags flags, CCState state) {
            return new Location.OnStack(
                    state.allocateStack(size == 0 ? type.bytes() : size, size == 0 ? flags.alignment() : alignment));
        }
    }
}
