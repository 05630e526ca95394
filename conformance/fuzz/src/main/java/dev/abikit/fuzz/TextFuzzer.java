package dev.abikit.fuzz;

import dev.abikit.core.attr.Position;
import dev.abikit.core.ir.Detail;
import dev.abikit.formats.llvm.LlvmText;
import dev.abikit.formats.source.Source;

/** Fuzzes the reader of LLVM text, and of the attributes that {@code edit} takes. */
public final class TextFuzzer {

    private TextFuzzer() {}

    /** Jazzer's entry point. */
    public static void fuzzerTestOneInput(byte[] input) {
        Source source = Source.of("fuzz.ll", input);
        for (Position position : Position.values()) {
            Attempts.answerOrRefuse(() -> LlvmText.readAttributes(source, position));
        }
        Attempts.answerOrRefuse(() -> LlvmText.read(source, Detail.DECLARATIONS));
        Attempts.answerOrRefuse(() -> Attempts.assignAndRewrite(LlvmText.read(source, Detail.CALLS)));
    }
}
