package dev.abikit.target.x86.c;

import dev.abikit.core.clower.Macros;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.ScalarKind;
import dev.abikit.target.x86.cc.Level;
import dev.abikit.target.x86.cc.Platform;
import dev.abikit.target.x86.cc.Processor;
import dev.abikit.target.x86.cc.Subtarget;
import java.util.Locale;
import java.util.Optional;

/** What a compiler for x86 brings to every file: its macros, and the types of its headers of intrinsics. */
final class Predefined {
    private Predefined() {}

    static void macros(Macros macros, Subtarget subtarget, DataModel model) {
        boolean gcc = model.compiler() == CCompiler.GCC;
        Platform platform = subtarget.platform();
        Level level = subtarget.cpu().level();
        if (subtarget.is64Bit()) {
            macros.flags("__x86_64", "__x86_64__", "__amd64", "__amd64__")
                    .flagsIf(platform == Platform.MINGW || platform == Platform.CYGWIN, "__SEH__");
        } else {
            macros.family("i386")
                    .flags("__ILP32__", "_ILP32")
                    .flagsIf(
                            subtarget.cpu().name().equals("i686"),
                            "__i686",
                            "__i686__",
                            "__pentiumpro",
                            "__pentiumpro__")
                    .flagsIf(platform == Platform.MINGW || platform == Platform.CYGWIN, "_X86_");
        }
        if (platform == Platform.MSVC && subtarget.is64Bit()) {
            macros.define("_M_X64", 100).define("_M_AMD64", 100);
        } else if (platform == Platform.MSVC) {
            macros.define("_M_IX86", 600)
                    .define("_M_IX86_FP", level.reaches(Level.SSE2) ? 2 : level.reaches(Level.SSE) ? 1 : 0);
        }
        if (model.has(ScalarKind.GNU_FLOAT128)) {
            macros.define("__SIZEOF_FLOAT128__", 16).flagsIf(!gcc && platform != Platform.MINGW, "__FLOAT128__");
        }
        if (gcc) {
            macros.define(
                            "__SIZEOF_FLOAT80__",
                            model.scalar(ScalarKind.GNU_FLOAT80).size())
                    .define("__BIGGEST_ALIGNMENT__", level.vectorBytes());
        }
        // On i386, GCC computes on the x87 stack even where the CPU has SSE.
        boolean sseMath = level.reaches(Level.SSE) && (subtarget.is64Bit() || !gcc);
        macros.flagsIf(sseMath, "__SSE_MATH__")
                .flagsIf(sseMath && level.reaches(Level.SSE2), "__SSE2_MATH__")
                .flags("__GCC_ASM_FLAG_OUTPUTS__");
        // The C library takes a missing macro for 2 on i386, and for 0 on x86-64.
        if (!subtarget.is64Bit()) {
            macros.define("__FLT_EVAL_METHOD__", sseMath ? 0 : 2);
        }
        extensions(macros, subtarget.cpu());
    }

    private static void extensions(Macros macros, Processor cpu) {
        for (Level level : Level.values()) {
            boolean present = level == Level.MMX
                    ? cpu.level().reaches(level) && cpu.hasMmx()
                    : level != Level.NONE && cpu.level().reaches(level);
            macros.flagsIf(present, "__" + level + "__");
        }
        for (String extension : cpu.sideExtensions()) {
            macros.flags("__" + extension.toUpperCase(Locale.ROOT) + "__");
        }
    }

    /** Each header includes the one before it, as the real ones do. */
    static Optional<String> header(String name, CCompiler compiler) {
        String body = switch (name) {
            case "mmintrin.h" -> vector(compiler == CCompiler.GCC ? "int" : "long long", "__m64", 8);
            case "mm_malloc.h" -> "#if __STDC_HOSTED__\n#include <stdlib.h>\n#endif\n";
            case "xmmintrin.h" ->
                "#include <mmintrin.h>\n#include <mm_malloc.h>\n" + withUnaligned("float", "__m128", 16);
            case "emmintrin.h" ->
                "#include <xmmintrin.h>\n" + withUnaligned("double", "__m128d", 16)
                        + withUnaligned("long long", "__m128i", 16);
            case "pmmintrin.h", "tmmintrin.h", "smmintrin.h", "nmmintrin.h", "wmmintrin.h", "ammintrin.h" ->
                "#include <emmintrin.h>\n";
            case "immintrin.h" -> "#include <emmintrin.h>\n" + wideVectors();
            case "x86intrin.h" -> "#include <immintrin.h>\n";
            case "mm3dnow.h" -> "#include <mmintrin.h>\n";
            case "cpuid.h", "popcntintrin.h", "x86gprintrin.h" -> "";
            default -> null;
        };
        return body == null ? Optional.empty() : Optional.of("#pragma once\n" + body);
    }

    private static String wideVectors() {
        StringBuilder text = new StringBuilder();
        for (int size = 32; size <= 64; size *= 2) {
            text.append(withUnaligned("float", "__m" + 8 * size, size))
                    .append(withUnaligned("double", "__m" + 8 * size + "d", size))
                    .append(withUnaligned("long long", "__m" + 8 * size + "i", size));
        }
        text.append("#ifdef __SSE2__\n");
        for (int size = 16; size <= 64; size *= 2) {
            text.append(withUnaligned("_Float16", "__m" + 8 * size + "h", size));
        }
        return text.append("#endif\ntypedef unsigned char __mmask8;\ntypedef unsigned short __mmask16;\n")
                .append("typedef unsigned int __mmask32;\ntypedef unsigned long long __mmask64;\n")
                .toString();
    }

    private static String withUnaligned(String element, String name, int size) {
        return vector(element, name, size) + "typedef " + name + " " + name + "_u __attribute__((__aligned__(1)));\n";
    }

    /** Clang states each alignment, which then holds on Darwin too and makes Microsoft's layout insist on it. */
    private static String vector(String element, String name, int size) {
        return "#ifdef __clang__\ntypedef " + element + " " + name + " __attribute__((__vector_size__(" + size
                + "), __aligned__(" + size + ")));\n#else\ntypedef " + element + " " + name
                + " __attribute__((__vector_size__(" + size + ")));\n#endif\n";
    }
}
