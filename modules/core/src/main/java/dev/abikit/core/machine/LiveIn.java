package dev.abikit.core.machine;

import java.util.Optional;

/**
 * A physical register that holds a value when a function is entered.
 *
 * @param register the physical register
 * @param copy the virtual register that the function copies it to, if that is recorded
 */
public record LiveIn(Operand.Physical register, Optional<VirtualRegister> copy) {}
