package dev.abikit.suite.bits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.abikit.suite.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where findings send the reader, and how someone with C or IR is told to get MIR. */
class FindingsTest {
    private static final String MASK = "%0:gpr = LBU $x10, 0; %1:gpr = ANDI %0, 255";
    private static final String FOUND = ": warning: in f, %1 always equals %0 (%1 = ANDI %0, 255) [redundant]\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            , debug-location !3                                       | a.c:2:13
            , debug-location !DILocation(line: 7, scope: !2)          | a.c:7
            , debug-location !6                                       | é b.h:4:1
            ; $x10 = COPY %1, debug-location !3                       | a.c:2:13
            , debug-location !DILocation(line: 0, scope: !2)          | <stdin>:15
            , debug-location !99                                      | <stdin>:15
            """)
    void aFindingNamesItsSourceOrElseItsLineOfMir(String suffix, String place) {
        assertEquals(place + FOUND, withDebugInfo(suffix).bits("--findings"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"int x;\n  return *p & 255;\n", "\uFEFFint x;\r\n\t return *p & 255;\r\n"})
    void theTableQuotesTheLine(String source) throws IOException {
        Files.writeString(folder.resolve("a.c"), source);

        assertEquals(
                folder.resolve("a.c") + """
                :2:13  redundant  %1 always equals %0  %1 = ANDI %0, 255
                      return *p & 255;
                                ^
                """,
                StringUtils.substringBetween(
                        withDebugInfo(", debug-location !3").bits(), "findings in f\n  ", "\n1 f"));
    }

    @Test
    void aSourceThatHasBecomeTooShortIsNotQuoted() throws IOException {
        Files.writeString(folder.resolve("a.c"), "int x;\n");

        assertTrue(withDebugInfo(", debug-location !3").bits().contains("ANDI %0, 255\n\n1 function"));
    }

    @Test
    void findingsOfManyFilesComeInOrderAndABadFileStopsNoOther() throws IOException {
        String first = write("first.mir", Mir.of("riscv32", MASK).text());
        String clean = write("clean.mir", Mir.of("mips", "%0:gpr32 = COPY $a0").text());
        String empty = write("empty.mir", "");
        String last = write("last.mir", Mir.of("riscv64", MASK).text());

        assertEquals(
                new Cli(1, first + ":9" + FOUND + last + ":9" + FOUND, empty + ": the file is empty\n"),
                Cli.run("bits", "--findings", first, clean, empty, last));
    }

    @Test
    void aBlockThatWasMarkedUnreachableIsNoFinding() {
        String body = "%0:gpr = LBU $x10, 0; BLT %0, $x0, %bb.2; bb.1:; PseudoRET; bb.2:; successors:";

        assertEquals(List.of("never jumps to bb.2"), Mir.of("riscv64", body).findings());
        assertEquals(
                List.of("never jumps to bb.2", "bb.2 is never entered"),
                Mir.of("riscv64", body + "; PseudoRET").findings());
    }

    @ParameterizedTest
    @CsvSource({
        "hexagon, -stop-before=hexagon-bit-simplify",
        "riscv64, -stop-before=riscv-opt-w-instrs",
        "riscv32, -stop-after=finalize-isel",
        "mips64el, -stop-after=finalize-isel"
    })
    void cAndIrGetTheCommandForTheirTarget(String triple, String stop) throws IOException {
        String c = write("a.c", "int f(int x) { return x; }\n");
        String ir = write("a.ll", "target triple = \"" + triple + "\"\ndeclare void @f()\n");
        String recipe = "%1$s: this is %2$s, not MIR; compile it, and give `abikit bits` the result:\n"
                + "%1$s: clang --target=" + triple + " -O2 -g -S -mllvm " + stop + " %3$s%1$s -o %4$s\n";
        Path mir = folder.resolve("a.mir");

        assertEquals(new Cli(1, "", String.format(recipe, c, "C", "", mir)), Cli.run("bits", "--target", triple, c));
        assertEquals(new Cli(1, "", String.format(recipe, ir, "LLVM IR", "-x ir ", mir)), Cli.run("bits", ir));
    }

    @Test
    void aTargetWithNoEvaluatorGetsTheCommandsOfTheOthers() throws IOException {
        String advice =
                Cli.run("bits", "--target", "x86_64", write("it's.c", "int x;")).err();

        assertTrue(advice.contains("there is no such command for x86_64, only for these:"), advice);
        assertEquals(4, StringUtils.countMatches(advice, "it'\\''s.c' -o "), advice);
    }

    @Test
    void mirWithNoTripleIsHexagons() {
        byte[] mir = "name: f\nbody: |\n  bb.0:\n    %0:intregs = A2_tfrsi 1\n".getBytes(UTF_8);

        assertEquals(
                "function f\n%0 32 1*1 0*31\n",
                Cli.runWithInput(mir, "bits", "--format", "golden", "-").success());
    }

    private Mir withDebugInfo(String suffix) {
        return Mir.of("riscv64", """
                !1 = !DIFile(filename: "a.c", directory: "FOLDER")
                !2 = distinct !DISubprogram(name: "f", scope: !1, file: !1, line: 1)
                !3 = !DILocation(line: 2, column: 13, scope: !2)
                !4 = !DIFile(filename: "\\C3\\A9 b.h", directory: "")
                !5 = distinct !DILexicalBlock(scope: !2, file: !4, line: 3, column: 9)
                !6 = !DILocation(line: 4, column: 1, scope: !5, inlinedAt: !3)
                """.replace("FOLDER", folder.toString()), MASK + suffix);
    }

    private String write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }
}
