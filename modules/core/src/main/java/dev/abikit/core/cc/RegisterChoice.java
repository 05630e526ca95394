package dev.abikit.core.cc;

import dev.abikit.core.machine.Register;
import java.util.List;
import org.apache.commons.lang3.Validate;

/** The action that takes the first free register of a list. It places most parts, so it allocates as little as it can. */
final class RegisterChoice implements Action {
    private final Register[] registers;
    private final Register[] shadows;
    private final Location[] locations;

    RegisterChoice(List<Register> registers, List<Register> shadows) {
        Validate.isTrue(shadows.isEmpty() || shadows.size() == registers.size(), "each register needs one shadow");
        this.registers = registers.toArray(new Register[0]);
        this.shadows = shadows.toArray(new Register[0]);
        this.locations = new Location[this.registers.length];
        for (int i = 0; i < locations.length; i++) {
            locations[i] = new Location.InRegister(this.registers[i]);
        }
    }

    @Override
    public Outcome apply(Candidate value, CCState state) {
        for (int i = 0; i < registers.length; i++) {
            if (state.allocate(registers[i])) {
                if (shadows.length > 0) {
                    state.shadow(shadows[i]);
                }
                state.add(value.at(locations[i]));
                return Outcome.PLACED;
            }
        }
        return Outcome.DECLINED;
    }
}
