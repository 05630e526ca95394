package dev.abikit.plugin.aarch64.c;

import dev.abikit.core.clower.Macros;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Quirk;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.plugin.aarch64.cc.Subtarget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** The macros by which headers know AArch64, and the types of its intrinsic headers. */
final class Predefined {
    /** On Apple's systems, {@code -march=} leaves some extensions of the usual CPU switched on. */
    private static final Quirk MARCH_KEEPS_APPLE_CPU = Quirk.of(CCompiler.CLANG).through(18);

    /** With arithmetic on half floats, the dialect decides whether {@code FLT_EVAL_METHOD} is 0 or 16. */
    private static final Quirk DIALECT_DECIDES_EVALUATION = Quirk.of(CCompiler.GCC);

    private static final String OF_APPLE_CPUS =
            "AES SHA2 SHA3 SHA512 SM3 SM4 CRYPTO CRC32 ATOMICS QRDMX RCPC DOTPROD JCVT COMPLEX FRINT PAUTH BTI FP16_FML"
                    + " FP16_SCALAR_ARITHMETIC FP16_VECTOR_ARITHMETIC";

    private static final String NEON = """
            #include <stdint.h>
            #include <arm_fp16.h>
            #include <arm_bf16.h>
            typedef float float32_t;
            typedef double float64_t;
            typedef uint8_t poly8_t;
            typedef uint16_t poly16_t;
            typedef uint64_t poly64_t;
            typedef unsigned __int128 poly128_t;
            #define __tuple(v, n) typedef struct v##x##n##_t { v##_t val[n]; } v##x##n##_t;
            #define __vector(e, v, size) typedef e v##_t __attribute__((__vector_size__(size))); \\
                __tuple(v, 2) __tuple(v, 3) __tuple(v, 4)
            #define __both(e, d, q) __vector(e##_t, e##x##d, 8) __vector(e##_t, e##x##q, 16)
            __both(int8, 8, 16) __both(int16, 4, 8) __both(int32, 2, 4) __both(int64, 1, 2)
            __both(uint8, 8, 16) __both(uint16, 4, 8) __both(uint32, 2, 4) __both(uint64, 1, 2)
            __both(poly8, 8, 16) __both(poly16, 4, 8) __both(poly64, 1, 2)
            __both(float16, 4, 8) __both(bfloat16, 4, 8) __both(float32, 2, 4) __both(float64, 1, 2)
            #undef __both
            #undef __vector
            #undef __tuple
            """;

    /** Each type is opaque, so that a function that takes one is refused for being scalable. */
    private static final String SVE = """
            #include <stdint.h>
            #define __scalable(e, E) typedef __SV##E##_t sv##e##_t; typedef __SV##E##x2_t sv##e##x2_t; \\
                typedef __SV##E##x3_t sv##e##x3_t; typedef __SV##E##x4_t sv##e##x4_t;
            __scalable(int8, Int8) __scalable(int16, Int16) __scalable(int32, Int32) __scalable(int64, Int64)
            __scalable(uint8, Uint8) __scalable(uint16, Uint16) __scalable(uint32, Uint32) __scalable(uint64, Uint64)
            __scalable(float16, Float16) __scalable(float32, Float32) __scalable(float64, Float64)
            __scalable(bfloat16, Bfloat16) __scalable(bool, Bool)
            #undef __scalable
            """;

    private Predefined() {}

    /** {@code -march=} takes the place of the system's usual CPU. */
    static List<String> options(TargetSpec spec, Subtarget subtarget) {
        List<String> options = new ArrayList<>();
        if (spec.triple().architecture().equals("aarch64v8r")) {
            options.add("cpu=cortex-r82");
        } else if (!spec.cpu().isEmpty() || !spec.option("-march=").isEmpty()) {
            options.add("cpu=" + (spec.cpu().isEmpty() ? "generic" : spec.cpu()));
        }
        for (String feature : spec.featureList()) {
            options.add("feature=" + feature);
        }
        if (subtarget.softAbi()) {
            options.add("feature=-fp-armv8");
        }
        return options;
    }

    static void macros(Macros macros, Subtarget subtarget) {
        DataModel model = macros.dataModel();
        macros.define("__ARM_SIZEOF_MINIMAL_ENUM", model.shortEnums() ? 1 : 4);
        if (model.standardTypedef("wchar_t").orElseThrow().size() < Integer.BYTES) {
            // GCC says 4 all the same, and so does Clang unless an option has made the type short.
            macros.doubt("__ARM_SIZEOF_WCHAR_T");
        }
        if (MARCH_KEEPS_APPLE_CPU.holds(model) && subtarget.isApple()) {
            for (String extension : StringUtils.split(OF_APPLE_CPUS)) {
                doubtIfUndefined(macros, "__ARM_FEATURE_" + extension);
            }
        }
        if (DIALECT_DECIDES_EVALUATION.holds(model)
                && !macros.gnu()
                && macros.replacement("__ARM_FEATURE_FP16_SCALAR_ARITHMETIC").isPresent()) {
            macros.doubt("__FLT_EVAL_METHOD__");
        }
        // From Armv8.4, which is the first to require dot products, these extensions bring more with them.
        if (macros.replacement("__ARM_FEATURE_DOTPROD").isPresent()) {
            if (subtarget.features().contains("crypto")) {
                doubtIfUndefined(
                        macros, "__ARM_FEATURE_SHA3", "__ARM_FEATURE_SHA512", "__ARM_FEATURE_SM3", "__ARM_FEATURE_SM4");
            }
            if (!Collections.disjoint(subtarget.features(), List.of("fullfp16", "sve", "sve2", "sme", "sme2"))) {
                doubtIfUndefined(macros, "__ARM_FEATURE_FP16_FML");
            }
        }
    }

    private static void doubtIfUndefined(Macros macros, String... names) {
        for (String name : names) {
            if (macros.replacement(name).isEmpty()) {
                macros.doubt(name);
            }
        }
    }

    static Optional<String> header(String name) {
        String text = switch (name) {
            case "arm_neon.h" -> NEON;
            case "arm_sve.h" -> SVE;
            case "arm_fp16.h" -> "typedef __fp16 float16_t;\n";
            case "arm_bf16.h" -> "typedef __bf16 bfloat16_t;\n";
            case "arm_acle.h" -> "#include <stdint.h>\n";
            default -> null;
        };
        return text == null ? Optional.empty() : Optional.of("#pragma once\n" + text);
    }
}
