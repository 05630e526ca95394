package dev.abikit.core.machine;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Thrown for code that cannot be a {@link MachineFunction}, because it is not in SSA form or lacks a block. */
public final class MalformedFunctionException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final transient @Nullable MachineInstr instruction;

    MalformedFunctionException(String message, @Nullable MachineInstr instruction) {
        super(message);
        this.instruction = instruction;
    }

    /** The instruction at fault, if the fault lies in one. */
    public Optional<MachineInstr> instruction() {
        return Optional.ofNullable(instruction);
    }
}
