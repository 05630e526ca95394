package dev.abikit.target.hexagon.cc;

import dev.abikit.core.machine.RegisterFile;
import java.util.Locale;

/** Hexagon's registers. Their order gives the {@code hwreg} numbers, which users store: add new ones at the end. */
final class HexagonRegisters {
    private static final int COUNT = 32;
    private static final int PREDICATES = 4;
    private static final int USUAL_VECTOR_BYTES = 128;

    private HexagonRegisters() {}

    static RegisterFile of(Subtarget subtarget) {
        int vectorBytes = subtarget.hasHvx() ? subtarget.vectorBytes() : USUAL_VECTOR_BYTES;
        RegisterFile.Builder file = RegisterFile.builder();
        addWithPairs(file, "R", "D", 32);
        for (int i = 0; i < PREDICATES; i++) {
            file.add("P" + i, "p" + i, 8);
        }
        addWithPairs(file, "V", "W", 8 * vectorBytes);
        for (int i = 0; i < PREDICATES; i++) {
            file.add("Q" + i, "q" + i, vectorBytes);
        }
        return file.build();
    }

    /** A pair is written with its high half first: {@code r1:0}. */
    private static void addWithPairs(RegisterFile.Builder file, String single, String pair, int bits) {
        String letter = single.toLowerCase(Locale.ROOT);
        for (int i = 0; i < COUNT; i++) {
            file.add(single + i, letter + i, bits);
        }
        for (int i = 0; i < COUNT; i += 2) {
            file.add(pair + i / 2, letter + (i + 1) + ":" + i, 2 * bits, single + i, single + (i + 1));
        }
    }
}
