package dev.abikit.suite.assign;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.abikit.cli.Main;
import dev.abikit.cli.shell.Console;
import dev.abikit.suite.Cli;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AssignCommandTest {
    private static final String TWO = "declare void @one(i32)\ndeclare void @\"two words\"(double)\n";

    private static Cli assign(String target, String text, String... more) {
        return Cli.run(Stream.concat(Stream.of("assign", "--target", target, "-e", text), Stream.of(more))
                .toArray(String[]::new));
    }

    private static void assertContains(String part, String whole) {
        assertTrue(whole.contains(part), whole);
    }

    @Test
    void eachFunctionOfAModuleHasTheTableThatItHasAlone() {
        List<String> functions = List.of(
                "declare void @a(i8, ptr)",
                "declare void @b(i8 noundef, ptr nonnull) nounwind",
                "declare void @c(i8 noundef signext, ptr)",
                "declare void @d(i8 zeroext, ptr)",
                "declare void @e(i8, ptr byval(i64) align 8)",
                "declare void @f(i8, ptr byval(i64) align 32)",
                "declare void @g(i8, ptr) noredzone nounwind",
                "declare preserve_nonecc void @h(i8, ptr)");
        assertEquals(
                functions.stream()
                        .map(function -> assign("x86_64", function, "--explain").out())
                        .collect(Collectors.joining("\n")),
                assign("x86_64", String.join("\n", functions), "--explain").out());
    }

    @Test
    void twoModulesMayGiveOneNameToDifferentStructs(@TempDir Path folder) throws IOException {
        Path second = Files.writeString(folder.resolve("second.ll"), "%s = type { double }\ndeclare void @f(%s)");
        String both = assign("x86_64", "%s = type { i64 }\ndeclare void @f(%s)", second.toString())
                .out();
        assertContains("rdi", both);
        assertContains("xmm0", both);
    }

    @Test
    void tableHasOneRowForEachArgumentUnderTheAbisNames() {
        assertEquals(
                """
                @f  (n64, hard float, mips64)
                  arg 0 %n  i8     $a0              sign-extended to 64 bits
                  arg 1     {}     nowhere
                  arg 2     i32    $a1              not extended
                  arg 3     i16    $a2              in the upper bits
                  arg 4     ptr    $a3 $a4 $a5 $a6  a copy of the 32 bytes that it points to
                  arg 5     i192   $a7 stack+0..15
                  result    fp128  $f0 $f2
                  stack area: 16 bytes
                """,
                assign("mips64", "declare fp128 @f(i8 signext %n, {}, i32, i16 inreg, ptr byval([4 x i64]), i192)")
                        .success());
    }

    @Test
    void tableShowsTheHiddenPointer() {
        String table = assign("hexagon", "declare i128 @f()").success();
        assertContains("hidden  ptr   r0      the address of the result", table);
        assertContains("result  i128  memory  at the hidden pointer", table);
    }

    @Test
    void onlyAValueNarrowerThanItsPlaceIsInTheUpperBits() {
        assertContains(
                "i32  $a0  in the upper bits\n  arg 1  i64  $a1\n",
                assign("mips64", "declare void @f(i32 inreg, i64 inreg)").success());
    }

    @Test
    void explainSaysWhyARegisterWasSkipped() {
        String table =
                assign("mips", "declare void @f(i32, double)", "--explain").success();
        assertContains("$a1 is skipped: a double starts at an even register\n", table);
        assertContains("$a2 $a3: any other double takes two words\n", table);
        assertContains(
                "which also uses up $f12",
                assign("mips64", "declare void @f(i64)", "--explain").success());
    }

    @ParameterizedTest
    @ValueSource(strings = {"two words", "@\"two words\""})
    void functionFilters(String name) {
        assertEquals(
                "function @\"two words\"\n  arg 0 f64 f64 full D6\n  stack 16\n",
                assign("mips", TWO, "--format=golden", "--function", name).success());
    }

    @Test
    void aFilterThatMatchesNothingIsAnError() {
        assertEquals(
                new Cli(1, "", "abikit: there is no function named 'three'\n"),
                assign("mips", TWO, "--function=three"));
    }

    @Test
    void aFunctionsOwnFeaturesBeatTheOption() {
        String text = "declare void @f(float)\ndeclare void @g(float) \"target-features\"=\"+fpxx\"";
        assertEquals(
                "function @f\n  arg 0 i32 i32 full A0\n  stack 16\nfunction @g\n  arg 0 f32 f32 full F12\n  stack 16\n",
                assign("mips", text, "--features=+soft-float", "--format=golden")
                        .success());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            declare void @f(<vscale x 4 x i32>)                      | is a scalable vector
            declare x86_stdcallcc void @f()                          | no calling convention x86_stdcallcc
            declare void @f([4000000000 x i32])                      | limit of 131072 parts
            declare [4000000000 x i32] @f()                          | limit of a 32-bit address space
            declare void @f(<65536 x i8388608>)                      | limit of 131072 parts
            declare void @f(ptr byval([4000000000 x i32]))           | limit of a 32-bit address space
            declare void @f(ptr inalloca(i32))                       | not modelled
            declare void @f() "target-cpu"="z80"                     | unknown mips CPU 'z80'; known: generic, mips1
            declare void @f(i32) "interrupt"="sw0"                   | an interrupt handler cannot have arguments
            """)
    void oneUnsupportedFunctionLeavesTheOthersAnswered(String declaration, String reason) {
        Cli run = assign("mips", declaration + "\ndeclare void @g(i32)", "--format=golden");
        assertEquals(1, run.status());
        assertTrue(run.out().startsWith("function @f\n  unsupported "), run.out());
        assertContains(reason, run.out());
        assertTrue(run.out().endsWith("function @g\n  arg 0 i32 i32 full A0\n  stack 16\n"), run.out());
    }

    @Test
    void hvxWithNoLengthRefusesOnlyWhatDependsOnIt() {
        String table = assign(
                        "hexagon",
                        "declare void @f(i32)\ndeclare void @g(<32 x i32>)",
                        "--features=+hvxv68",
                        "--format=golden")
                .out();
        assertTrue(table.startsWith("function @f\n  arg 0 i32 i32 full R0\n"), table);
        assertContains("function @g\n  unsupported <32 x i32> depends on HVX's length", table);
    }

    @Test
    void endlessEmptyMembersTakeNoTimeAndNoPlace() {
        assertEquals(
                "function @f\n  stack 16\n",
                assign("mips", "declare void @f([9000000000000000000 x {}])", "--format=golden")
                        .success());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --target=z80                 | unknown target 'z80'; known:
            --target=mips --abi=o64      | unknown mips ABI 'o64'; known: o32, n32, n64
            --target=hexagon --cpu=v1    | unknown hexagon CPU 'v1'; known: generic, hexagonv5
            """)
    void anUnknownNameListsTheKnownOnes(String options, String message) {
        Cli run = Cli.run(("assign -e declare\tvoid\t@f() " + options).split(" ", -1));
        assertEquals(1, run.status());
        assertContains(message, run.err());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "frobnicate", "assign", "assign --format=xml x.ll", "assign --nonsense"})
    void wrongUsageHasItsOwnStatus(String line) {
        Cli run = Cli.run(line.isEmpty() ? new String[0] : line.split(" ", -1));
        assertEquals(2, run.status());
        assertEquals("", run.out());
        assertContains("see --help", run.err());
    }

    @Test
    void aSyntaxErrorHasItsLineAndACaret() {
        Cli run = assign("mips", "\ndeclare void @f(i32 ]");
        assertEquals(1, run.status());
        assertTrue(run.err().startsWith("<text>:2:21: "), run.err());
        assertTrue(run.err().endsWith("\ndeclare void @f(i32 ]\n" + " ".repeat(20) + "^\n"), run.err());
    }

    @Test
    void aBadFileDoesNotStopTheRest(@TempDir Path folder) throws IOException {
        Path saved = Files.writeString(
                folder.resolve("MY FILE.LL"), "\u00ef\u00bb\u00bf; caf\u00e9\r\ndeclare void @f(i32)  ", ISO_8859_1);
        Cli run = Cli.runWithInput(
                "declare void @g()".getBytes(ISO_8859_1),
                "assign",
                "--target=mips",
                "--format=golden",
                "missing.ll",
                folder.toString(),
                saved.toString(),
                "-");
        assertEquals("function @f\n  arg 0 i32 i32 full A0\n  stack 16\nfunction @g\n  stack 16\n", run.out());
        assertEquals(2, run.err().lines().count(), run.err());
        assertContains("missing.ll: no such file", run.err());
        assertEquals(1, run.status());
    }

    @Test
    void aNameWithControlCharactersStaysText() {
        String text = "declare void @\"a\\22\\1B[2J\\C2\\9B\"(i32 %\"\\07\")";
        assertContains(
                "\"name\": \"a\\\"\\u001B[2J\\u009B\"",
                assign("mips", text, "--format=json").success());
        assertContains("@\"a\\22\\1B[2J\\C2\\9B\"", assign("mips", text).success());
        assertFalse(assign("mips", "declare \u001b[2J").err().contains("\u001b"));
    }

    @ParameterizedTest
    @CsvSource({
        "Broken pipe, 0, ''",
        "No space left on device, 1, abikit: cannot write the output: No space left on device"
    })
    void onlyAClosedPipeEndsTheCommandQuietly(String failure, int status, String message) {
        OutputStream full = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException(failure);
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        assertEquals(
                status,
                Main.run(
                        new Console(InputStream.nullInputStream(), full, err, false),
                        "assign",
                        "--target=mips",
                        "-e",
                        TWO));
        assertEquals(message, err.toString(ISO_8859_1).strip());
    }
}
