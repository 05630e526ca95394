package dev.abikit.plugin.x86;

import static dev.abikit.plugin.x86.Questions.TARGETS;
import static dev.abikit.plugin.x86.Questions.assertRefused;
import static dev.abikit.plugin.x86.Questions.inC;
import static dev.abikit.plugin.x86.Questions.inIr;

import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.CompilerRelease;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.formats.c.CReader;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each refusal names its cause. */
class RefusalsTest {
    private static final String TYPES = """
            typedef float v2 __attribute__((vector_size(8)));
            typedef float v8 __attribute__((vector_size(32)));
            typedef char c4 __attribute__((vector_size(4)));
            struct pair { int a, b; };
            struct wide { v8 v; };
            """;

    @ParameterizedTest
    @CsvSource({
        "x86_64-unknown-linux-gnux32, x32",
        "x86_64-pc-solaris, solaris",
        "x86_64-unknown-redox, redox",
        "x86_64-scei-ps4, ps4",
        "i686-unknown-uefi, uefi",
        "i686-pc-windows-itanium, itanium",
        "i586-intel-elfiamcu, elfiamcu"
    })
    void ofASystem(String triple, String cause) {
        assertRefused(cause, () -> TARGETS.target(TargetSpec.of(triple)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x86_64-linux-gnu | declare x86_vectorcallcc void @f(i32)                 | x86_vectorcallcc
            x86_64-linux-gnu | declare x86_regcallcc void @f(i32)                    | x86_regcallcc
            x86_64-linux-gnu | declare void @f(ptr swiftself)                        | swiftself
            x86_64-linux-gnu | declare void @f(<8 x float>) "target-cpu"="future"    | 'future'
            x86_64-linux-gnu | declare double @f() "target-features"="-sse"          | SSE switched off
            i686-linux-gnu   | declare preserve_mostcc void @f(i32)                  | preserve_mostcc
            i686-windows     | declare void @f(ptr inalloca(<{ i32 }>))              | inalloca
            """)
    void inLlvmIr(String triple, String declaration, String cause) {
        assertRefused(cause, () -> inIr(triple, declaration));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x86_64-linux-gnu    | CLANG | void __vectorcall f(int)                              | vectorcall
            x86_64-linux-gnu    | CLANG | __attribute__((regcall)) void f(int)                  | regcall
            x86_64-linux-gnu    | GCC   | __attribute__((interrupt)) void f(void *)             | interrupt
            x86_64-linux-gnu    | GCC   | __attribute__((target("avx"))) void f(v8)             | target("avx")
            x86_64-linux-gnu    | GCC   | __attribute__((target("avx"))) void f(struct wide)    | target("avx")
            x86_64-linux-gnu    | GCC   | void f(__int128 __attribute__((vector_size(16))))     | a vector of
            x86_64-linux-gnu    | CLANG | __attribute__((preserve_none)) void f(struct pair)    | preserve_none
            x86_64-apple-darwin | GCC   | void f(int)                                           | no rules for GCC
            x86_64-windows      | CLANG | void f(v8)                                            | several addresses
            x86_64-windows      | CLANG | void f(int, ..., v2)                                  | va_arg
            i686-linux-gnu      | GCC   | void f(c4)                                            | not modelled
            i686-linux-gnu      | GCC   | __attribute__((regparm(4))) void f(int)               | from 0 to 3
            i686-linux-gnu      | GCC   | __attribute__((fastcall, regparm(1))) void f(int)     | cannot be combined
            i686-linux-gnu      | GCC   | __attribute__((sseregparm)) void f(float)             | SSE2
            i686-windows        | CLANG | void __thiscall f(struct pair)                        | a scalar takes ecx
            i686-windows        | CLANG | int __cdecl WinMain(int, int, int, int)               | unless it says cdecl
            i686-windows        | CLANG | int __stdcall main(int, char **)                      | ignores stdcall
            """)
    void inCDeclarations(String triple, CCompiler compiler, String declaration, String cause) {
        assertRefused(cause, () -> inC(triple, compiler, TYPES + declaration));
    }

    @ParameterizedTest
    @CsvSource({"-sse", "-x87", "+soft-float"})
    void ofAFloatWithItsRegistersOff(String features) {
        TargetSpec spec = TargetSpec.of("x86_64-linux-gnu").withFeatures(features);
        assertRefused(
                "switched off", () -> CReader.place("struct s { float x; }; void f(struct s)", TARGETS.placer(spec)));
    }

    @ParameterizedTest
    @CsvSource({"struct __attribute__((aligned(32))) e { char none[0]; }", "struct e { int : 32; }"})
    void ofAnUnnamedEmptyRecordThatEarlyClangSeeksOnTheStack(String record) {
        CPlacer clang18 =
                TARGETS.placer(TargetSpec.of("x86_64-linux-gnu"), CompilerRelease.nearest(CCompiler.CLANG, 18));
        assertRefused("va_arg", () -> CReader.place(record + "; void f(int, ..., struct e)", clang18));
    }
}
