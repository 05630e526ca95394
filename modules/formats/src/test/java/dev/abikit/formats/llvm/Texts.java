package dev.abikit.formats.llvm;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.abikit.core.attr.Dialect;
import dev.abikit.core.diag.InputException;
import dev.abikit.core.ir.Detail;
import dev.abikit.core.ir.IrModule;
import dev.abikit.core.ir.Signature;
import dev.abikit.formats.source.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Reads the snippets of the tests in this package. */
final class Texts {
    private Texts() {}

    static IrModule read(String text) {
        return LlvmText.read(Source.of("t.ll", text), Detail.CALLS);
    }

    static Signature signature(String text) {
        return read(text).functions().get(0).signature();
    }

    static String declarations(String text) {
        return LlvmText.printDeclarations(read(text), Dialect.STOCK);
    }

    /** Returns the fault in a text as {@code line:column: message}. */
    static String fault(String text) {
        return assertThrows(InputException.class, () -> read(text)).getMessage().substring("t.ll:".length());
    }

    static String resource(String name) throws IOException {
        try (InputStream in = Texts.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
