package dev.abikit.formats.golden;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.abikit.core.diag.InputException;
import dev.abikit.formats.golden.GoldenTable.Block;
import dev.abikit.formats.source.Source;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GoldenTableTest {
    private static final String TEXT = """
            function @f
              arg 0 i32 i32 full A0
              stack 16
            call *
            """;

    static Stream<Source> spellings() {
        return Stream.of(
                Source.of("plain", TEXT),
                Source.of("CRLF", TEXT.replace("\n", "\r\n")),
                Source.of("byte order mark", "\uFEFF" + TEXT),
                Source.of("tabs", TEXT.replace(" ", "\t ")),
                Source.of("trailing blanks", TEXT.replace("\n", " \t\n\n")),
                Source.of("no final newline", TEXT.strip()),
                Source.of("Latin-1 comment", ("# caf\u00e9\n" + TEXT + "  # call @g").getBytes(ISO_8859_1)));
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void everySpellingGivesTheSameBlocks(Source source) {
        assertEquals(
                List.of(
                        new Block("function @f", List.of("arg 0 i32 i32 full A0", "stack 16")),
                        new Block("call *", List.of())),
                GoldenTable.read(source).blocks());
    }

    @Test
    void blanksInAQuotedNameCount() {
        assertEquals(
                List.of(new Block("function @\"two  words\"", List.of())),
                GoldenTable.read(Source.of("t", "function  @\"two  words\"")).blocks());
    }

    @Test
    void faultsHaveAPlace() {
        String noTitle = ": expected 'function' and a name, which begin a golden table";
        assertEquals("t:2:1" + noTitle, fault(Source.of("t", "\nstack 0")));
        assertEquals("t:1:1" + noTitle, fault(Source.of("t", "call @f")));
        assertEquals("t:1:9: expected a name", fault(Source.of("t", "function\n")));
        assertEquals(
                "t: the text is encoded as UTF-16; save it as UTF-8", fault(Source.of("t", TEXT.getBytes(UTF_16))));
    }

    private static String fault(Source source) {
        return assertThrows(InputException.class, () -> GoldenTable.read(source))
                .getMessage();
    }
}
