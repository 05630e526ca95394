package dev.abikit.suite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The signatures of structs are those that Clang 22 and rustc write, and the verdicts follow from each ABI's document. */
class MismatchCommandTest {
    private static final String CLANG = "\n!llvm.module.flags = !{!0}\n!0 = !{i32 1, !\"wchar_size\", i32 4}\n";

    @TempDir
    Path folder;

    /** Each text is a header, unless it holds IR. */
    private Cli run(String triple, String format, String... texts) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("mismatch", "--format", format));
        for (String text : texts) {
            boolean isIr = text.contains("@");
            String head = isIr && !text.startsWith("target") ? "target triple = \"" + triple + "\"\n" : "";
            Path file = folder.resolve("file" + arguments.size() + (isIr ? ".ll" : ".h"));
            arguments.add(Files.writeString(file, head + text).toString());
        }
        return Cli.run(arguments.toArray(String[]::new));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x86_64-linux  | struct s { float x, y; }; void f(struct s);     | declare void @f(double)                  | agrees
            x86_64-linux  | struct s { long a; char b; }; void f(struct s); | declare void @f({ i64, i64 })            | agrees
            x86_64-linux  | struct s { int a; }; void f(struct s);          | declare void @f(i64)                     | differs
            aarch64-linux | struct s { int a; }; void f(struct s);          | declare void @f(i64)                     | agrees
            x86_64-linux  | void f(__int128);                               | declare void @f(i64, i64)                | agrees
            x86_64-linux  | void f(void *);                                 | declare void @f(i64)                     | agrees
            x86_64-linux  | void f(int, int);                               | declare void @f(i32)                     | differs
            x86_64-linux  | void f(int);                                    | declare void @f(i32, i32)                | differs
            x86_64-linux  | void f(long);                                   | declare void @f(i32)                     | differs
            i686-linux    | void f(float);                                  | declare void @f(i32)                     | differs
            i686-linux    | void f(int, int);                               | declare void @f(i64)                     | differs
            hexagon       | void f(long long, long long, long long, void *); | declare void @f(i64, i64, i64, ptr byval([2 x i32])) | differs
            x86_64-linux  | void f(signed char);                            | declare void @f(i8)                      | differs
            aarch64-linux | void f(signed char);                            | declare void @f(i8)                      | agrees
            riscv64-linux | void f(unsigned);                               | declare void @f(i32 zeroext)             | differs
            x86_64-linux  | int f(void);                                    | declare void @f()                        | agrees
            i686-linux    | double f(void);                                 | declare void @f()                        | differs
            x86_64-linux  | struct s { long a[3]; }; struct s f(void);      | declare void @f(ptr sret([24 x i8]))     | agrees
            x86_64-linux  | struct s { long a[3]; }; struct s f(void);      | declare void @f(ptr sret([16 x i8]))     | differs
            x86_64-linux  | struct s { long a[3]; }; struct s f(void);      | declare void @f(ptr)                     | differs
            aarch64-linux | void f(int, ...);                               | declare void @f(i32, double)             | agrees
            arm64-macos   | void f(int, ...);                               | declare void @f(i32, double)             | differs
            x86_64-linux  | void f(int, ...);                               | declare void @f(i32, double)             | differs
            riscv32-elf   | void f(int, ...);                               | declare void @f(i32, i64)                | differs
            x86_64-linux  | void f(int, double);                            | declare void @f(i32, ...)                | agrees
            arm64-macos   | void f(int, double);                            | declare void @f(i32, ...)                | differs
            x86_64-linux  | void f(int, double);                            | declare void @f(...)                     | agrees
            i686-windows  | void __stdcall f(int);                          | declare x86_stdcallcc void @"\\01_f@4"(i32) | agrees
            i686-windows  | void __stdcall f(int);                          | declare void @f(i32)                     | differs
            x86_64-linux  | __attribute__((ms_abi)) void f(long double);    | declare win64cc void @f(x86_fp80)        | agrees
            armv7-linux-gnueabihf | short __attribute__((vector_size(8))) f(int, ...); | define <4 x i16> @f(i32, ...) "target-features"="+neon" { unreachable } | agrees
            x86_64-linux  | void g(long) __asm__("f");                      | declare void @f(i32)                     | differs
            arm64-macos   | void g(long) __asm__("_f");                     | declare void @f(i64)                     | agrees
            riscv64-linux | struct s { char c; } f(float);                  | define noundef i64 @f(float %x) { unreachable } | agrees
            aarch64-linux | struct s { long a; }; void f(struct s);         | declare void @f(ptr dead_on_return)      | differs
            x86_64-linux  | int f(int, ..., double);                        | declare i32 @f(i32, ...) define void @g() { call i32 (i32, ...) @f(i32 0, ptr null) ret void } | differs
            x86_64-linux  | int f(int, ..., double);                        | declare i32 @f(i32, ...) define void @g() { call i32 (i32, ...) @f(i32 0, double 0.0) ret void } | agrees
            thumbv7em-none-eabihf | enum e { A }; struct s { enum e a, b; }; void f(struct s, int); | declare void @f([2 x i32], i32) | differs
            mips64el-linux-gnuabi64 | struct s { __int128 m; }; void f(int, struct s); | define void @f(i32 signext, i64, i64 inreg, i64 inreg) "use-soft-float"="true" { ret void } | agrees
            mips64el-linux-gnuabi64 | struct s { __int128 m; }; void f(int, struct s); | define void @f(i32 signext, double inreg, i64 inreg, i64 inreg) "use-soft-float"="true" { ret void } | differs
            x86_64-linux  | define void @f(i32 %a) { ret void }             | declare void @f(i32, i32)                | agrees
            x86_64-linux  | define void @f(i64 %a) { ret void }             | declare void @f(i32)                     | differs
            x86_64-linux  | define void @f() { ret void }                   | declare preserve_mostcc void @f()        | differs
            """)
    void sidesAreJudgedByWhatTravelsWhere(String triple, String function, String other, String verdict)
            throws IOException {
        assertEquals(
                new Cli(verdict.equals("agrees") ? 0 : 3, "f " + verdict + "\n", ""),
                run(triple, "golden", function, other));
    }

    @Test
    void onlyAHeaderTellsAStructThatTwoFrontEndsRoundDifferentlyFromAWrongWidth() throws IOException {
        String definition = "define i32 @f() { ret i32 0 }" + CLANG;

        assertTrue(run("aarch64-linux", "golden", definition, "declare i64 @f()")
                .out()
                .startsWith("f unsupported "));
        assertEquals(
                "f agrees\n",
                run("aarch64-linux", "golden", definition, "declare i64 @f()", "struct s { int a; } f(void);")
                        .out());
        assertEquals(
                "f differs\n",
                run("aarch64-linux", "golden", definition, "declare i64 @f()" + CLANG)
                        .out());
        assertEquals(
                "f differs\n",
                run("aarch64-linux", "golden", definition, "declare i64 @f()", "int f(void);")
                        .out());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            struct s { long a, b, c; }; void f(struct s);      | struct s { long a; }; void f(struct s);          | differs
            struct s { int a; long b; }; void f(struct s *);   | struct s { int a, b; }; void f(struct s *);      | differs
            struct s { int x; float y; }; void f(struct s);    | struct s { float y; int x; }; void f(struct s);  | differs
            struct s { long a; int b, c; }; void f(struct s *); | struct s { long a; int b; }; void f(struct s *); | differs
            void f(long *);                                    | void f(int *);                                   | differs
            void f(int (*)(void *, double));                   | void f(int (*)(void *, int));                    | differs
            extern int f;                                      | extern long f;                                   | differs
            enum { f = 16 };                                   | enum { f = 32 };                                 | differs
            void f(void);                                      | int f(void);                                     | differs
            int f(void);                                       | void f(void);                                    | differs
            struct s { int a; }; void f(struct s *);           | void f(void *);                                  | agrees
            struct s { int a; }; void f(struct s *);           | struct t {}; void f(struct t *);                 | agrees
            struct s { int x, y; }; void f(struct s);          | void f(long);                                    | agrees
            struct s { int a : 3, b : 9; }; void f(struct s *); | struct s { char bits[4]; }; void f(struct s *);  | agrees
            union u { long a; double b; }; void f(union u *);  | union u { long a; }; void f(union u *);          | agrees
            """)
    void sidesThatHaveTypesAreFollowedToAllThatTheyReach(String header, String binding, String verdict)
            throws IOException {
        Path first = Files.writeString(folder.resolve("header.h"), header);
        Path second = Files.writeString(folder.resolve("binding.h"), binding);

        assertEquals(
                new Cli(verdict.equals("agrees") ? 0 : 3, "f " + verdict + "\n", ""),
                Cli.run(
                        "mismatch",
                        "-t",
                        "aarch64-linux-gnu",
                        "--format",
                        "golden",
                        first.toString(),
                        second.toString()));
    }

    @Test
    void theOrderOfModulesDoesNotChooseHowAHeaderIsRead() throws IOException {
        String header = "void f(float __attribute__((vector_size(32))));";
        String caller =
                "declare void @f(<8 x float>) define void @g() \"target-features\"=\"+avx\" { call void @f(<8 x float> poison) ret void }";
        String other = "define void @h() { ret void }";

        assertEquals(
                "f differs\n",
                run("x86_64-linux", "golden", header, caller, other).out());
        assertEquals(
                "f differs\n",
                run("x86_64-linux", "golden", header, other, caller).out());
    }

    @Test
    void anOldCompilerPartsAWideIntegerAtTheEndOfTheRegisters() throws IOException {
        String parameters = "@f(i64, i64, i64, i64, i64, i128)";
        String old = "\n!llvm.ident = !{!0}\n!0 = !{!\"clang version 16.0.6\"}\n";

        assertEquals(
                "f differs\n",
                run(
                                "x86_64-linux",
                                "golden",
                                "define void " + parameters + " { ret void }" + old,
                                "declare void " + parameters)
                        .out());
    }

    @Test
    void aMisspeltNameHasNoCounterpartAndAnUnreadableInputLeavesTheOtherVerdicts() throws IOException {
        String binding = "declare void @opne() declare void @f(ptr) define void @g() { call void @opne() ret void }";
        Cli run = run("x86_64-linux", "table", "void open(void); void f(int *);", binding, "declare @");

        assertEquals(1, run.status());
        assertEquals("""
                no counterpart: open, opne, g
                pointers not followed, since LLVM IR has no types for them: f
                functions that differ: 0 of 1 (GCC)
                """, run.out().replaceFirst("GCC \\d+", "GCC"));
    }

    @Test
    void aVectorDiffersBetweenFunctionsWithDifferentFeatures() throws IOException {
        String module = """
                define void @f(<8 x float> %v) "target-features"="+avx" { ret void }
                define void @g() "target-features"="FEATURES" { call void @f(<8 x float> poison) ret void }
                """;

        assertEquals(
                "f differs\n",
                run("x86_64-linux", "golden", module.replace("FEATURES", "+sse2"))
                        .out());
        assertEquals(
                "f agrees\n",
                run("x86_64-linux", "golden", module.replace("FEATURES", "+avx2"))
                        .out());
    }

    @Test
    void aReportNamesBothSidesTheirPlacesAndTheConsequence() {
        Path file = Cli.RESOURCES.resolve("cases/mismatch/calls-disagree.ll");
        Cli run = Cli.run("mismatch", file.toString());

        assertEquals(3, run.status());
        assertEquals("""
                callee differs in argument 1 (%b): the function reads $a2 $a3, which the caller does not fill
                  FILE:2: the definition has i64 in $a2 $a3
                  FILE:3: the call in @caller has i32 in $a1

                callee differs in argument 1 (%b): the function reads bytes of $a2 $a3, which the caller does not fill
                  FILE:2: the definition has i64 in $a2 $a3
                  FILE:3: the call in @caller has i64 in $a1 $a2

                callee differs in the reserved stack: the function may overwrite stack that the caller has not set aside
                  FILE:2: the definition has 16 bytes
                  FILE:3: the call in @caller has 0 bytes

                no counterpart: caller
                functions that differ: 1 of 1
                """, run.out().replace(file.toString(), "FILE"));
    }

    @Test
    void internalSymbolsStayInTheirFile() throws IOException {
        Cli run = run(
                "x86_64-linux",
                "golden",
                "define internal void @f(i64 %a) { ret void }",
                "define void @f(float %a) { ret void }",
                "static void f(int a) {}");

        assertEquals(new Cli(1, "", ""), run);
    }

    @Test
    void modulesForDifferentTargetsAreAnErrorHoweverATripleIsSpelled() throws IOException {
        String other = "target triple = \"%s\"\ndeclare void @f()";
        Cli run = run("x86_64-pc-linux-gnu", "golden", "declare void @f()", other.formatted("aarch64-linux-gnu"));

        assertEquals(1, run.status());
        assertTrue(run.err().contains("this module is for aarch64-linux-gnu, but "), run.err());
        assertEquals(
                new Cli(0, "f agrees\n", ""),
                run(
                        "arm64-apple-macosx14.0.0",
                        "golden",
                        "declare void @f()",
                        other.formatted("aarch64-apple-darwin")));
    }

    @Test
    void aSideThatCannotBePlacedIsNotTakenToAgree() throws IOException {
        Cli run = run("x86_64-linux", "golden", "struct s; void f(struct s);", "declare void @f(i32)");

        assertEquals(1, run.status());
        assertTrue(run.out().startsWith("f unsupported "), run.out());
    }
}
