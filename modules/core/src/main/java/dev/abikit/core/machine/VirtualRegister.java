package dev.abikit.core.machine;

import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A value in SSA form. It belongs to one function, and equals only itself. */
public final class VirtualRegister implements Operand {
    private final int index;
    private final int number;
    private final @Nullable String label;
    private final RegisterClass registerClass;
    private @Nullable MachineInstr definition;

    VirtualRegister(int index, int number, @Nullable String label, RegisterClass registerClass) {
        this.index = index;
        this.number = number;
        this.label = label;
        this.registerClass = registerClass;
    }

    /** Its position in {@link MachineFunction#registers()}. Unlike the numbers of MIR, indices have no gaps. */
    public int index() {
        return index;
    }

    /** The number by which MIR knows it, unless it has a name such as {@code %sum}. */
    public OptionalInt number() {
        return label == null ? OptionalInt.of(number) : OptionalInt.empty();
    }

    /** Its name in MIR, such as {@code %4} or {@code %sum}. */
    public String name() {
        return label == null ? "%" + number : "%" + label;
    }

    /** Its class. */
    public RegisterClass registerClass() {
        return registerClass;
    }

    /** The number of its bits. */
    public int width() {
        return registerClass.width();
    }

    /** The instruction that defines it. Only a register that nothing reads may have none. */
    public Optional<MachineInstr> definition() {
        return Optional.ofNullable(definition);
    }

    @Nullable
    MachineInstr definitionOrNull() {
        return definition;
    }

    void define(MachineInstr instruction) {
        definition = instruction;
    }

    @Override
    public String toString() {
        return name();
    }
}
