package dev.abikit.fuzz;

import dev.abikit.formats.golden.GoldenTable;
import dev.abikit.formats.source.Source;

/** Fuzzes the reader of golden tables. */
public final class GoldenFuzzer {
    private GoldenFuzzer() {}

    /** Jazzer's entry point. */
    public static void fuzzerTestOneInput(byte[] input) {
        Attempts.answerOrRefuse(() -> GoldenTable.read(Source.of("fuzz.golden", input)));
    }
}
