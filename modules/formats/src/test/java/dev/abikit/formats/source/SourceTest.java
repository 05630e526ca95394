package dev.abikit.formats.source;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.abikit.core.diag.Diagnostic;
import dev.abikit.core.diag.InputException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourceTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 818, 819, 820, 5000})
    void placesCountCharactersOnAnyLine(int lines) {
        String before = "\uFEFF" + "abc\r\n".repeat(lines) + "caf\u00e9\t";
        Diagnostic diagnostic =
                Source.of("f", before + "x\r\nmore").diagnosticAt(before.getBytes(UTF_8).length, "here");
        assertEquals(List.of("f:" + (lines + 1) + ":6: here", "caf\u00e9 x", "     ^"), diagnostic.lines());
    }

    @Test
    void aLongLineIsShownOnlyAroundThePlace() {
        Diagnostic diagnostic =
                Source.of("f", "a".repeat(9000) + "X" + "b".repeat(9000)).diagnosticAt(9000, "here");
        assertEquals(
                List.of("f:1:9001: here", "a".repeat(100) + "X" + "b".repeat(99), " ".repeat(100) + "^"),
                diagnostic.lines());
    }

    @Test
    void utf16IsRefusedByName() {
        InputException refusal = assertThrows(
                InputException.class,
                () -> Source.of("f", "text".getBytes(UTF_16)).textStart());
        assertEquals("f: the text is encoded as UTF-16; save it as UTF-8", refusal.getMessage());
    }
}
