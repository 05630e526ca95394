package dev.abikit.fuzz;

import dev.abikit.core.attr.Dialect;
import dev.abikit.core.bitcode.Bitcode;
import dev.abikit.core.ir.Detail;

/** Fuzzes the reader of LLVM bitcode. */
public final class BitcodeFuzzer {

    private BitcodeFuzzer() {}

    /** Jazzer's entry point. */
    public static void fuzzerTestOneInput(byte[] input) {
        Attempts.answerOrRefuse(() -> Bitcode.read("fuzz.bc", input, Detail.DECLARATIONS, Dialect.HWREG));
        Attempts.answerOrRefuse(() -> Attempts.assignAndRewrite(Bitcode.read("fuzz.bc", input, Detail.CALLS)));
    }
}
