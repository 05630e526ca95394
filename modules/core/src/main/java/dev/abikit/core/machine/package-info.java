/**
 * Machine code: a target's physical registers, and functions of its instructions in SSA form.
 *
 * <p>A {@link dev.abikit.core.machine.MachineFunction} is read from MIR or put together with its builder. A target says
 * what its opcodes and register classes are through an {@link dev.abikit.core.machine.InstructionSet}.
 */
package dev.abikit.core.machine;
