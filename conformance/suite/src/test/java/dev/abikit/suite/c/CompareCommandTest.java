package dev.abikit.suite.c;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.abikit.suite.Cli;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompareCommandTest {
    private static final String WIDE = "long same(long a); long third(long lead, __int128 wide, long tail);";

    private static Cli compare(String options, String source) {
        return Cli.run(ArrayUtils.addAll(("compare " + options).split(" "), "-e", source));
    }

    @Test
    void differencesAreListedSideBySideWithTheirOwnStatus() {
        assertEquals(new Cli(3, """
                long third(long lead, __int128 wide, long tail)
                              GCC 16                    Clang 22
                  arg 1 wide  $a2 $a3, high part first  $a1 $a2, high part first
                  arg 2 tail  $a4                       $a3

                1 of 2 functions differs
                """, ""), compare("--target mips64 --vs-compiler clang", WIDE));
    }

    @Test
    void agreementIsSuccess() {
        assertEquals(
                "0 of 1 function differs\n",
                compare("--target mips64 --vs-compiler clang --function same", WIDE)
                        .success());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mips --vs-target mipsel | struct s { short a, b; }; void f(struct s v) | arg 0 v.a $a0[16..31] $a0[0..15]
            mips --vs-target mipsel | void f(long long v) | $a0 $a1, high part first $a0 $a1, low part first
            mips64 --vs-abi n32 | void f(long) | default n32 arg 0 $a0 $a0, sign-extended to 64 bits
            mips --vs-abi n64 | void f(long) | arg 0 $a0, 4 bytes $a0, 8 bytes
            mips --vs-features +soft-float | float f(void) | result $f0 $v0
            mips --vs-target hexagon | struct s { int a; } f(void) | is in $a0, and comes back in $v0 r0
            mips64 --vs-compiler clang | void f(int, ..., _Complex float) | $a1 $a1, but calls can put it in
            mips --vs-abi n64 | declare void @f(i32, i64 %wide) | arg 1 %wide $a2 $a3, high part first $a1
            mips --vs-target mipsel | declare void @f(i64, i64, i16) | 16 bits at stack+18
            mips --vs-flags -funsigned-char | void f(char) | sign-extended to 32 bits $a0, zero-extended
            mips --vs-flags -fpack-struct | struct s { char a; int b; } f(void) | result.b 4 bytes at 4 4 bytes at 1
            i686-linux --vs-target i686-windows-gnu | struct s { int a[3]; } f(void) | bytes popped 4 0
            i686-linux --vs-target i686-windows-gnu | void __stdcall f(int) | symbol f _f@4
            x86_64-linux --vs-target x86_64-windows | int f(int, ..., double) | vector count 1 in al none
            x86_64-linux --vs-target x86_64-windows | void f(int) | red zone 128 0 also preserved none rdi rsi xmm6
            mips --types --vs-abi n64 | struct s { int a; long b; }; | .b 4 bytes at 4 8 bytes at 8
            mips --types --vs-target mipsel | struct s { int a : 3; }; | 3 bits at 0:0, mask e0 3 bits at 0:0, mask 07
            mips --types --vs-flags -fshort-enums | enum e { A }; | size 4 1 alignment 4 1
            mips --types --vs-flags -fpack-struct | struct s { struct { char a; int b; } in[2]; }; | .in[0].b 4 bytes at 4
            """)
    void eachKindOfSettingCanDiffer(String options, String source, String row) {
        Cli run = compare("--target " + options, source);
        assertEquals(3, run.status(), run.err());
        assertTrue(StringUtils.normalizeSpace(run.out()).contains(row), run.out());
    }

    @Test
    void optionsOverrideTheFeaturesOfACompiledFunction() {
        String module = """
                target triple = "mips"
                declare void @f(float) "target-cpu"="mips32r2" "target-features"="+fpxx"
                """;
        Cli run = compare("--vs-features +soft-float", module);
        assertTrue(StringUtils.normalizeSpace(run.out()).contains("arg 0 $f12 $a0"), run.out());
    }

    @Test
    void whatCannotBeComparedOutranksADifference() {
        Cli run = compare("--target mips64 --vs-compiler clang", WIDE + "struct s; void bad(struct s);");
        assertEquals(1, run.status());
        assertTrue(run.out().contains("unsupported for Clang 22: 'struct s' is incomplete"), run.out());
        assertTrue(run.out().endsWith("1 of 2 functions differs; 1 more could not be compared\n"), run.out());
    }

    @Test
    void whatOnlyOneSideDeclaresIsADifference() {
        assertEquals(
                new Cli(
                        3,
                        "struct s\n  not declared for default\n\n0 of 1 type differs; 1 more only on one side\n",
                        ""),
                compare(
                        "--target mips --types --vs-flags -DMORE",
                        "enum e { A };\n#if MORE\nstruct s { int a; };\n#endif"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --vs-flags -DV2 | int f(int); void g(int); | void f(int); int g(int); | 2 of 2
            --vs-flags -DV2 | struct s { int a[9]; }; void f(struct s); | struct s { float a[9]; }; void f(struct s); | 1 of 1
            --types --vs-flags -DV2 | struct s { int gain; }; | struct s { float gain; }; | 1 of 1
            --types --vs-flags -DV2 | enum e { A, B }; | enum e { A, X, B }; | 1 of 1
            --types --vs-flags -DV2 | struct ops { int (*cb)(int); }; | struct ops { int (*cb)(double); }; | 1 of 1
            --type out --vs-flags -DV2 | struct in { int a, b; }; struct out { struct in x; }; | struct in { int b, a; }; struct out { struct in x; }; | 1 of 1
            --vs-target x86_64-windows | void f(void); | void f(void); | reserved bytes 0 32
            """)
    void whatLiesAtTheSamePlaceCanStillDiffer(String options, String first, String second, String expected) {
        Cli run =
                compare("--target x86_64-linux " + options, "#ifndef V2\n" + first + "\n#else\n" + second + "\n#endif");
        assertEquals(3, run.status(), run.out());
        assertTrue(StringUtils.normalizeSpace(run.out()).contains(expected), run.out());
    }

    @Test
    void aSyntaxErrorIsReportedOnce() {
        Cli run = compare("--target mips --vs-compiler clang", "int bad(int));");
        assertEquals(1, run.status());
        assertEquals(1, StringUtils.countMatches(run.err(), "<text>:1:"), run.err());
    }

    @Test
    void jsonListsTheDifferences() {
        Cli run = compare("--target mips64 --vs-compiler clang --format json", WIDE);
        assertEquals(3, run.status());
        assertTrue(
                StringUtils.normalizeSpace(run.out())
                        .contains("\"value\": \"arg 2 tail\", \"first\": \"$a4\", \"second\": \"$a3\""),
                run.out());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 | --target mips | void f(int); | describe a second configuration
            2 | --target mips --vs-abi n32 other.h | void f(int); | `abikit diff OLD NEW` compares two files
            1 | --target mips --vs-compiler clang | declare void @f() | --vs-compiler needs C
            1 | --target mips --vs-abi o64 | declare void @f() | o64
            1 | --target mips --vs-target vax | void f(int); | unknown target
            """)
    void aQuestionThatCannotBeAskedIsRefused(int status, String options, String source, String message) {
        Cli run = compare(options, source);
        assertEquals(status, run.status());
        assertEquals("", run.out());
        assertTrue(run.err().contains(message), run.err());
    }

    @Test
    void theWidthOfAPointerToACopyIsNoDifference() {
        String text = "declare void @f(ptr byval([2 x i64]) align 8)";
        String out = compare("--target mips64 --vs-abi n32", text).out();
        assertTrue(out.endsWith("0 of 1 function differs\n"), out);
    }
}
