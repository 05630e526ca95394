package dev.abikit.core.machine;

import java.util.List;

/** A physical register. It is made by a {@link RegisterFile.Builder}, and equal only to itself. */
public final class Register {
    private final int number;
    private final String name;
    private final String abiName;
    private final int bits;
    private final List<Register> parts;
    /** Filled by the builder, and never changed after. */
    final RegisterSet units = new RegisterSet();

    Register(int number, String name, String abiName, int bits, List<Register> parts) {
        this.number = number;
        this.name = name;
        this.abiName = abiName;
        this.bits = bits;
        this.parts = parts;
    }

    /** The number that {@code hwreg} stores, from 1 upwards. */
    public int number() {
        return number;
    }

    /** LLVM's name, such as {@code T0_64}. */
    public String name() {
        return name;
    }

    /** The name in the ABI's assembly language, such as {@code $a4}. Views of one register at two widths share it. */
    public String abiName() {
        return abiName;
    }

    /** The width. */
    public int bits() {
        return bits;
    }

    /** The registers that lie directly inside this one, from bit 0 upwards. They need not fill it. */
    public List<Register> parts() {
        return parts;
    }

    /** Whether the two share a bit. A register overlaps itself. */
    public boolean overlaps(Register other) {
        return units.overlaps(other);
    }

    @Override
    public String toString() {
        return name;
    }
}
