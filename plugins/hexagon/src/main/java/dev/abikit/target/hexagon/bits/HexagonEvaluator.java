package dev.abikit.target.hexagon.bits;

import dev.abikit.core.bits.BitEvaluator;
import dev.abikit.core.machine.RegisterFile;

/**
 * What Hexagon's instructions do to bits. Each family of instructions has a file, whose rows use these forms: {@code
 * R} is a word, {@code D} a pair, {@code P} a predicate, {@code V} an HVX vector and {@code W} a pair of those. A field
 * that a constant extender can widen to 32 bits is {@code imm}.
 */
public final class HexagonEvaluator {
    private HexagonEvaluator() {}

    /** Builds the table for HVX vectors of that many bits. */
    public static BitEvaluator create(RegisterFile registers, int vectorBits) {
        BitEvaluator.Builder table = BitEvaluator.builder(registers, 32);
        RegisterClasses.addTo(table, vectorBits);
        Transfers.addTo(table);
        Arithmetic.addTo(table);
        Multiplies.addTo(table);
        Logic.addTo(table);
        Shifts.addTo(table);
        BitFields.addTo(table);
        Permutations.addTo(table);
        Counts.addTo(table);
        Compares.addTo(table);
        Predicates.addTo(table);
        FloatingPoint.addTo(table);
        MemoryAccesses.addTo(table);
        Branches.addTo(table);
        return table.build();
    }
}
