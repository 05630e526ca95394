package dev.abikit.suite.c;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.abikit.suite.Cli;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A condition takes the compiler's branch, or is refused. The values are those of the compilers' own {@code -E}. */
class PredefinedMacrosTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            thumbv7em-none-eabihf gcc-12 --cpu cortex-m4            | __ARM_FEATURE_DSP == 1 && __ARM_FP == 4 && !__ARM_NEON
            thumbv7em-none-eabihf gcc-12                            | __ARM_ARCH == 7 && __ARM_FEATURE_DSP
            arm-none-eabi gcc-12 -mcpu=cortex-m0 -mthumb            | !defined __ARM_FEATURE_DSP && __ARM_ARCH_6M__ && __SOFTFP__
            arm-none-eabi gcc-12 -mcpu=cortex-m3 -fno-short-enums   | __ARM_SIZEOF_MINIMAL_ENUM == 4
            arm64-apple-macosx clang-22                             | __BLOCKS__ && __has_attribute(preserve_none)
            arm64-apple-macosx13.2 clang-22                         | __ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__ == 130200
            arm64-apple-ios-simulator clang-22                      | __is_target_os(ios) && __is_target_environment(simulator)
            aarch64-linux-android24 clang-22                        | __ANDROID_API__ == 24
            aarch64-linux-gnu gcc-12 -march=armv8.2-a+dotprod       | __ARM_FEATURE_DOTPROD && __ARM_FEATURE_ATOMICS
            riscv32-unknown-elf gcc-12 -march=rv32imc -mabi=ilp32   | __riscv_mul && !__riscv_atomic && __INT_FAST8_WIDTH__ == 32
            mipsel-linux-gnu gcc-12 -msoft-float -std=c11           | __MIPSEL__ && !__MIPSEB__ && !MIPSEL && __mips_soft_float
            x86_64-linux-gnu gcc-12 -fPIC -Os -fexceptions          | __PIC__ == 2 && !__PIE__ && __OPTIMIZE_SIZE__ && __EXCEPTIONS
            x86_64-linux-gnu gcc-12 -fstack-protector-strong -Ofast | __SSP_STRONG__ == 3 && __FAST_MATH__ && !__NO_INLINE__
            x86_64-linux-gnu gcc-12 -ffast-math -fno-fast-math      | !__FAST_MATH__
            x86_64-linux-gnu gcc-12 -fno-inline -O2                 | __NO_INLINE__ && __OPTIMIZE__
            x86_64-linux-gnu gcc-12 -march=haswell -mno-fma         | __BMI2__ && __AVX2__ && !__FMA__
            x86_64-linux-gnu gcc-12 -fshort-wchar -funsigned-char   | __WCHAR_MAX__ == 65535 && __CHAR_UNSIGNED__
            x86_64-linux-gnu gcc-12                                 | __has_include(<omp.h>) && !__has_include(<stdckdint.h>)
            x86_64-linux-gnu gcc-12                                 | __has_attribute(__ms_struct__) && !__has_attribute(counted_by)
            x86_64-linux-gnu gcc-16                                 | __has_attribute(counted_by) && __has_builtin(__builtin_clzg)
            x86_64-linux-gnu clang-14                               | !__has_attribute(preserve_none) && __clang_major__ == 14
            x86_64-linux-gnu clang-22 -fsanitize=address,undefined  | __has_feature(address_sanitizer)
            """)
    void aRecordedFactDecides(String options, String condition) {
        assertEquals("yes", branch(options, "", condition));
        assertEquals("no", branch(options, "", "!(" + condition + ")"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `#include <stdatomic.h>`                                                     | ATOMIC_LLONG_LOCK_FREE == 2
            `#pragma GCC target("avx2")`                                                 | __AVX2__ && __SSE4_2__
            `_Pragma("GCC target(\\"arch=haswell,no-bmi2\\")")`                          | __BMI__ && !__BMI2__
            `#pragma GCC push_options~#pragma GCC target("avx")~#pragma GCC pop_options` | !__AVX__ && __SSE2__
            """)
    void theSourceChangesMacros(String lines, String condition) {
        assertEquals("yes", branch("x86_64-linux-gnu gcc-12", lines, condition));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x86_64-linux-gnu gcc-12 -march=native  | ``                             | __AVX2__
            x86_64-linux-gnu gcc-12 -mhreset       | ``                             | __SERIALIZE__
            x86_64-linux-gnu gcc-12                | ``                             | __has_builtin(__builtin_ia32_pause)
            x86_64-linux-gnu gcc-12                | `#include <xmmintrin.h>`       | defined _MM_SHUFFLE
            x86_64-linux-gnu gcc-12                | `#pragma GCC optimize("O2")`   | __OPTIMIZE__
            mips-unknown-netbsd gcc-12             | ``                             | __INT_FAST8_WIDTH__ == 8
            mips64-linux-gnuabi64 gcc-12 -std=c99  | ``                             | __has_builtin(copysignf128)
            i686-linux-gnu gcc-12 -msse2           | ``                             | __has_builtin(__builtin_fabsf16)
            i686-windows-msvc clang -fno-builtin   | ``                             | __has_builtin(_setjmpex)
            i686-linux-gnu clang -fms-extensions   | ``                             | __has_builtin(_mul128)
            i686-linux-gnu clang-19 -msse2         | ``                             | __has_builtin(_mm_mfence)
            arm-none-eabi clang -fms-extensions    | ``                             | __has_builtin(_byteswap_ulong)
            x86_64-linux-gnu gcc-12 -march=haswell | ``                             | __has_builtin(__builtin_clzs)
            x86_64-windows-msvc clang-19 -mcx16    | ``                             | __has_builtin(_InterlockedCompareExchange128)
            x86_64-w64-mingw32 gcc-12 -std=c89     | ``                             | __has_builtin(__emutls_get_address)
            powerpc64le-linux-gnu gcc-12           | ``                             | __has_builtin(__divkc3)
            x86_64-linux-gnu gcc-12 -m32           | ``                             | __has_include(<objc/objc.h>)
            aarch64-linux-gnu gcc-12               | ``                             | __has_include(<objc/objc.h>)
            x86_64-linux-gnu clang-16              | ``                             | __has_include(<sanitizer/asan_interface.h>)
            riscv64-linux-gnu clang-22             | ``                             | __has_include(<sanitizer/asan_interface.h>)
            x86_64-linux-gnu clang-22              | ``                             | __has_include(<omp.h>)
            riscv64-linux-gnu gcc-16               | ``                             | __riscv_zca
            """)
    void whatIsNotRecordedIsInDoubt(String options, String lines, String condition) {
        String reason = branch(options, lines, condition);
        assertTrue(reason.contains("the answer depends on"), reason);
    }

    /** For each, the compiler's {@code -dM} differs from the sum of what its options do alone on Linux. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x86_64-linux-gnu clang-22 -ffast-math -frounding-math | __FAST_MATH__       | __SSE2__
            x86_64-linux-gnu gcc-12 -mavx -mno-sse                | __POPCNT__          | !__SSE__
            i686-linux-gnu gcc-12 -march=haswell -Ofast           | __FP_FAST_FMA       | __FMA__
            arm64-apple-macosx clang-22 -fsanitize=address        | _FORTIFY_SOURCE     | __APPLE__
            mips-linux-gnu gcc-12 -mabi=64 -march=mips64r2        | __mips_no_lxc1_sxc1 | __mips64
            arm-linux-gnueabihf gcc-12                            | __thumb2__          | __ARM_PCS_VFP
            """)
    void onlyTheMacroThatOptionsDecideTogetherIsInDoubt(String options, String doubtful, String certain) {
        String reason = branch(options, "", "defined " + doubtful);
        assertTrue(reason.contains("the answer depends on the macro '" + doubtful + "'"), reason);
        assertEquals("yes", branch(options, "", certain));
    }

    @Test
    void aFunctionThatADoubtfulMacroRenamesIsRefusedByItsOwnName() {
        String source = "#include <absent.h>\n#if WIDE\n#define seek seek64\n#endif\nlong seek(int);";
        String answer = Cli.run("assign", "--target", "mips", "--function", "seek", "-e", source)
                .out();
        assertTrue(answer.contains("unsupported: the answer depends on the macro 'WIDE'"), answer);
    }

    /** The options start with the target and the compiler. A tilde stands for a line break. */
    private static String branch(String options, String lines, String condition) {
        String source =
                lines.replace('~', '\n') + "\n#if " + condition + "\nvoid yes(void);\n#else\nvoid no(void);\n#endif\n";
        String words = "assign --format golden --target " + options.replaceFirst(" ", " --compiler ");
        return Cli.run(ArrayUtils.addAll(words.split(" "), "-e", source))
                .out()
                .replaceFirst("^function ", "")
                .strip();
    }
}
