package dev.abikit.core.cc;

import dev.abikit.core.machine.Register;
import java.util.BitSet;
import java.util.List;

/** The registers that a function preserves. Immutable. */
final class Preserved {
    private final List<Register> registers;
    private final BitSet marks = new BitSet();

    Preserved(List<Register> registers) {
        this.registers = List.copyOf(registers);
        for (Register register : registers) {
            register.markIn(marks);
        }
    }

    List<Register> registers() {
        return registers;
    }

    /** Those that share no bit with a register. */
    Preserved without(Register written) {
        return written.isMarkedIn(marks)
                ? new Preserved(
                        registers.stream().filter(own -> !own.overlaps(written)).toList())
                : this;
    }
}
