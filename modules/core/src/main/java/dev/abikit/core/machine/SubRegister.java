package dev.abikit.core.machine;

/**
 * A sub-register index: the name of a run of bits in a wider register. As an operand, it tells {@code REG_SEQUENCE} and
 * its like which part is meant.
 *
 * @param name its name in MIR
 * @param offset the lowest bit of the run
 * @param width the number of bits in the run
 */
public record SubRegister(String name, int offset, int width) implements Operand {
    /** Checks that the run is not empty. */
    public SubRegister {
        if (offset < 0 || width < 1) {
            throw new IllegalArgumentException("sub-register " + name + " is not a run of bits");
        }
    }

    @Override
    public String toString() {
        return "%subreg." + name;
    }
}
