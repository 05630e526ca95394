package dev.abikit.suite.c;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.abikit.suite.Cli;
import java.nio.file.Path;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The choice of a compiler's version. Where each version puts a value is in the plugins' tables. */
class VersionsTest {
    private static Cli run(String words, String text) {
        return Cli.run(ArrayUtils.addAll(words.split(" ", -1), "-e", text));
    }

    private static void assertHas(String expected, Cli run) {
        assertTrue((run.out() + run.err()).contains(expected), run.toString());
    }

    private static String madeBy(int clang, String triple, String declaration) {
        return "target triple = \"" + triple + "\"\n" + declaration + "\n!llvm.ident = !{!0}\n!0 = !{!\"clang version "
                + clang + ".1.0\"}";
    }

    @ParameterizedTest
    @ValueSource(strings = {"out.ll", "out.bc"})
    void declarationsKeepAVersionThatChangesAnAnswer(String name, @TempDir Path folder) {
        String wide = madeBy(16, "x86_64-linux-gnu", "declare void @f(i64, i64, i64, i64, i64, i128)");
        String file = folder.resolve(name).toString();
        Cli.run("decls", "-o", file, "-e", wide);

        assertHas("arg 5 i64 i64 full R9", Cli.run("assign", "--format", "golden", file));
        assertFalse(run("decls", madeBy(16, "x86_64-linux-gnu", "declare void @f(i64)"))
                .out()
                .contains("llvm-version"));
    }

    @ParameterizedTest
    @CsvSource({"gcc, GCC 16", "gcc-12, GCC 12", "gcc-14.2.0, GCC 14", "clang, Clang 22", "Clang-14, Clang 14"})
    void headingsAndJsonNameTheVersion(String typed, String title) {
        for (String command : new String[] {"assign", "layout"}) {
            String words = command + " -t mips --compiler " + typed;
            String text = "struct s { int a; }; void f(struct s);";
            assertHas(", " + title + ", ", run(words, text));
            assertHas("\"compilerVersion\": " + title.substring(title.length() - 2), run(words + " --json", text));
        }
    }

    @Test
    void aVerdictNamesTheVersion() {
        String header = Cli.ROOT.resolve("docs/examples/meter.h").toString();
        String binding = Cli.ROOT.resolve("docs/examples/meter-binding.ll").toString();
        assertHas("added (GCC 13)\n", Cli.run("diff", "-t", "mips", "--compiler", "gcc-13", header, header));
        assertHas("1 of 2 (GCC 13)\n", Cli.run("mismatch", "--compiler", "gcc-13", header, binding));
        String named = "\"compilerVersion\": 13";
        assertHas(named, Cli.run("diff", "--json", "-t", "mips", "--compiler", "gcc-13", header, header));
        assertHas(named, Cli.run("mismatch", "--json", "--compiler", "gcc-13", header, binding));
        assertHas(named, Cli.run("compare", "--json", "-t", "mips", "--vs-compiler", "gcc-13", header));
    }

    @ParameterizedTest
    @CsvSource({"gcc-11", "gcc-17", "clang-13", "gcc-", "gcc12"})
    void aVersionThatIsNotFollowedIsAUsageError(String typed) {
        Cli run = run("assign -t mips --compiler " + typed, "void f(void);");
        assertEquals(2, run.status());
        assertHas("gcc-12 to gcc-16", run);
    }

    /** Clang 21 reads {@code x} from the stack, and Clang 22 from r5:4. */
    @Test
    void hexagonsMiscountedPartsAreRefused() {
        String text =
                "typedef float v2 __attribute__((vector_size(8))); long long f(int a, int b, v2 v, long long x, ...);";
        assertHas("before Clang 22", run("assign -t hexagon --compiler clang-21", text));
        assertHas("r4 r5", run("assign -t hexagon --compiler clang-22", text));
    }

    /** The sizes and alignments are those of GCC 16 with {@code -m32}. */
    @ParameterizedTest
    @CsvSource({"long long, 16, 8", "lowered, 12, 4", "_BitInt(100), 20, 4", "_BitInt(200), 32, 4"})
    void aWholeBitFieldUnderMsStructIsAlignedAsAMember(String type, int size, int alignment) {
        String text = "typedef long long lowered __attribute__((aligned(4)));"
                + " struct __attribute__((ms_struct)) s { " + type + " x : 64; int y : 8; };";
        assertHas(
                "struct s: " + size + " bytes, aligned to " + alignment,
                run("layout -t i686-linux-gnu --compiler gcc-16", text));
    }

    /** GCC 12 aligns the first to 8, and gives the second an {@code _Alignof} of 4 but an {@code __alignof__} of 8. */
    @Test
    void gccAlignsSomeRecordsByTheirMode() {
        assertHas(
                "16 bytes, aligned to 8",
                run(
                        "layout -t s390x-linux-gnu --compiler gcc-12 --type s",
                        "typedef __int128 t __attribute__((aligned(2))); struct s { t x : 128; };"));
        assertHas(
                "two alignments",
                run(
                        "layout -t i686-linux-gnu --compiler gcc-12",
                        "struct r { __float128 m; };\n#pragma pack(8)\nunion u { struct r z[0]; long long c; };"));
    }

    /** Clang 19 reads {@code c} at 4, and Clang 20 at 2. */
    @Test
    void aSmallTransparentUnionOnApplesStackIsRefusedForEarlyClang() {
        String text = "union u { short a; } __attribute__((transparent_union));"
                + " void f(long, long, long, long, long, long, long, long, union u, char c);";
        assertHas("Clang before 20", run("assign -t arm64-apple-macosx --compiler clang-19", text));
        assertHas("stack+2", run("assign -t arm64-apple-macosx --compiler clang-20", text));
    }

    /** Clang loads fa0 from offset 8, which holds only the float's last byte. */
    @Test
    void aFloatThatClangCutsInTwoIsRefused() {
        assertHas(
                "only a part of a packed float",
                run(
                        "assign -t riscv64-linux-gnu --compiler clang",
                        "struct s { unsigned long long a : 40; float b __attribute__((packed)); }; void f(struct s);"));
    }

    /** The registers are those of the table versions.c of AArch64. */
    @Test
    void compareShowsWhatAnUpgradeMoves() {
        Cli run = run(
                "compare -t aarch64-linux-gnu --compiler gcc-12 --vs-compiler gcc-16",
                "struct __attribute__((packed)) r { __int128 a : 8; long b; }; void f(int n, struct r v, long last);");
        assertEquals(3, run.status());
        assertTrue(run.out().matches("(?s).*GCC 12 +GCC 16.*last +x4 +x3.*"), run.out());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gcc-15 | union {} e; float f, g;     | 0
            gcc-16 | union {} e; float f, g;     | 1
            gcc-16 | struct {} e[0]; float f, g; | 1
            gcc-16 | struct {} e; float f, g;    | 0
            gcc-16 | union {} e; long f, g;      | 0
            """)
    void whatAVersionThatCannotBeRunMovesIsRefused(String compiler, String members, int status) {
        Cli run = run(
                "assign -t riscv64-linux-gnu --compiler " + compiler, "struct s {" + members + "}; void f(struct s);");
        assertEquals(status, run.status(), run.toString());
    }

    /** The sizes are each compiler's own {@code sizeof}. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            s390x-linux-gnu       | clang-17 | struct s { char c; _Atomic _Complex double x; };                | 24
            s390x-linux-gnu       | clang-18 | struct s { char c; _Atomic _Complex double x; };                | 32
            powerpc64le-linux-gnu | clang-14 | struct s { char c; _Atomic _Complex double x; };                | 24
            powerpc64le-linux-gnu | clang-15 | struct s { char c; _Atomic _Complex double x; };                | 32
            i686-linux-gnu        | gcc-14   | struct __attribute__((ms_struct)) s { char c; _BitInt(33) x; }; | 16
            i686-linux-gnu        | gcc-14   | struct __attribute__((ms_struct)) s { char c; _BitInt(65) x; }; | 16
            i686-linux-gnu        | gcc-14   | struct s { char c; _BitInt(33) x; };                            | 12
            """)
    void aLayoutFollowsTheVersion(String triple, String compiler, String text, int size) {
        assertHas("struct s: " + size + " bytes", run("layout -t " + triple + " --compiler " + compiler, text));
    }

    /** The places are those that each Clang's code reads. */
    @ParameterizedTest
    @CsvSource({"17, r9 stack\\+0, stack\\+8", "19, stack\\+0..15, stack\\+16", "20, stack\\+0..15, r9"})
    void anInt128FollowsTheProducerOfItsModule(int clang, String wide, String after) {
        Cli run =
                run("assign", madeBy(clang, "x86_64-linux-gnu", "declare void @f(i64, i64, i64, i64, i64, i128, i64)"));
        assertTrue(run.out().matches("(?s).*arg 5 +i128 +" + wide + "\n +arg 6 +i64 +" + after + "\n.*"), run.out());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            14 | x86_64-linux-gnu       | half
            20 | x86_64-pc-windows-msvc | fp128
            20 | i686-linux-gnu         | fp128
            20 | aarch64-linux-gnu      | [2 x bfloat]
            19 | mips-linux-gnu         | half
            """)
    void aValueThatTheProducerPlacedOtherwiseIsRefused(int last, String triple, String type) {
        String declaration = "declare void @f(i32, " + type + ")";
        assertHas("LLVM " + last + " made this module", run("assign", madeBy(last, triple, declaration)));
        assertEquals(0, run("assign", madeBy(last + 1, triple, declaration)).status());
    }
}
