package dev.abikit.plugin.arm.c;

import dev.abikit.core.clower.Macros;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Quirk;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.plugin.arm.cc.Subtarget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** The macros by which headers know ARM, and the types of its intrinsic headers. */
final class Predefined {
    /** With no system, accesses are aligned unless an option says otherwise. The CPUs are recorded on Linux. */
    private static final Quirk ALIGNS_ON_BARE_METAL = Quirk.of(CCompiler.CLANG).through(18);

    /** A toolchain for Linux may be configured to emit Thumb code, as Debian's for ARMv7 is. */
    private static final Quirk MODE_IS_CONFIGURED = Quirk.of(CCompiler.GCC);

    /** Each comes before those that it includes. */
    private static final List<String> FPUS = List.of(
            "fp-armv8",
            "fp-armv8d16",
            "fp-armv8d16sp",
            "vfp4",
            "vfp4d16",
            "vfp4d16sp",
            "vfp3",
            "vfp3d16",
            "vfp3d16sp",
            "vfp2");

    private static final String TIED_TO_FPU = """
            __ARM_FEATURE_AES __ARM_FEATURE_SHA2 __ARM_FEATURE_CRYPTO __ARM_FEATURE_DOTPROD __ARM_FEATURE_QRDMX
            __ARM_FEATURE_COMPLEX __ARM_FEATURE_MATMUL_INT8 __ARM_FEATURE_MVE __ARM_FEATURE_FP16* __ARM_FEATURE_BF16*""";

    private static final String VECTORS = """
            #include <stdint.h>
            typedef float float32_t;
            #define __tuple(v, n) typedef struct v##x##n##_t { v##_t val[n]; } v##x##n##_t;
            #define __tuples(v) __tuple(v, 2) __tuple(v, 3) __tuple(v, 4)
            #define __vector(e, n) typedef e##_t e##x##n##_t __attribute__((__vector_size__(n * sizeof(e##_t)))); \\
                __tuples(e##x##n)
            __vector(int8, 16) __vector(int16, 8) __vector(int32, 4) __vector(int64, 2)
            __vector(uint8, 16) __vector(uint16, 8) __vector(uint32, 4) __vector(uint64, 2) __vector(float32, 4)
            """;

    private static final String HALVES = "#include <arm_fp16.h>\n__vector(float16, 8)\n";

    /** GCC's has no half floats, and a vector of one 64-bit element is a plain integer that travels as one. */
    private static final String NEON = """
            #include <arm_bf16.h>
            typedef int8_t poly8_t;
            typedef int16_t poly16_t;
            #ifdef __clang__
            #include <arm_fp16.h>
            __vector(float16, 4) __vector(float16, 8)
            typedef int64_t poly64_t;
            #define __single(e) __vector(e, 1)
            #else
            typedef uint64_t poly64_t;
            #define __single(e) typedef e##_t e##x1_t; __tuples(e##x1)
            #endif
            __vector(int8, 8) __vector(int16, 4) __vector(int32, 2) __single(int64)
            __vector(uint8, 8) __vector(uint16, 4) __vector(uint32, 2) __single(uint64) __vector(float32, 2)
            __vector(poly8, 8) __vector(poly16, 4) __single(poly64) __vector(bfloat16, 4)
            __vector(poly8, 16) __vector(poly16, 8) __vector(poly64, 2) __vector(bfloat16, 8)
            #undef __single
            """;

    private static final String END_OF_VECTORS = "#undef __vector\n#undef __tuples\n#undef __tuple\n";

    private Predefined() {}

    /** A CPU was recorded with its own FPU. Any other FPU, and an architecture's, is an option of its own. */
    static List<String> options(TargetSpec spec, Subtarget subtarget) {
        List<String> options = new ArrayList<>();
        boolean thumb =
                subtarget.has("thumb-mode") || spec.triple().architecture().startsWith("thumb");
        String mode = thumb ? ",thumb" : ",arm";
        if (namesCpu(spec)) {
            options.add("cpu=" + spec.cpu() + mode + (subtarget.has("fpregs") ? ",fpu" : ""));
        } else {
            boolean virtualization = spec.triple().architecture().endsWith("7ve");
            options.add(
                    "arch=" + (virtualization ? "7VE" : subtarget.architecture().name()) + mode);
        }
        if (hasOtherFpu(subtarget)) {
            options.add("fpu=" + fpu(subtarget));
        }
        options.add(subtarget.hard() ? "abi=hard" : "abi=softfp");
        for (String feature : spec.featureList()) {
            if (!isOfFpu(feature) && !feature.equals("+thumb-mode")) {
                options.add("feature=" + feature);
            }
        }
        return options;
    }

    private static boolean namesCpu(TargetSpec spec) {
        return !spec.cpu().isEmpty() && !spec.cpu().equals("generic");
    }

    private static boolean hasOtherFpu(Subtarget subtarget) {
        boolean changed = !namesCpu(subtarget.spec());
        for (String feature : subtarget.spec().featureList()) {
            changed |= isOfFpu(feature);
        }
        return changed && subtarget.has("fpregs");
    }

    private static boolean isOfFpu(String feature) {
        String name = feature.substring(1);
        return FPUS.contains(name)
                || List.of("neon", "fp16", "fp64", "d32", "fpregs", "vfp2sp").contains(name);
    }

    private static String fpu(Subtarget subtarget) {
        for (String fpu : FPUS) {
            if (subtarget.has(fpu)) {
                boolean addsHalves = fpu.startsWith("vfp3") && subtarget.has("fp16");
                return fpu + (addsHalves ? ",fp16" : "") + (subtarget.has("neon") ? ",neon" : "");
            }
        }
        return "none";
    }

    static void macros(Macros macros, Subtarget subtarget) {
        DataModel model = macros.dataModel();
        macros.define("__ARM_SIZEOF_MINIMAL_ENUM", model.shortEnums() ? 1 : 4)
                .define(
                        "__ARM_SIZEOF_WCHAR_T",
                        model.standardTypedef("wchar_t").orElseThrow().size());
        if (ALIGNS_ON_BARE_METAL.holds(model) && !subtarget.isLinux()) {
            macros.doubt("__ARM_FEATURE_UNALIGNED");
        }
        if (MODE_IS_CONFIGURED.holds(model)
                && subtarget.isLinux()
                && subtarget.spec().lastOption("-marm", "-mthumb").isEmpty()
                && macros.replacement("__thumb__").isEmpty()) {
            macros.doubt("__thumb__", "__thumb2__", "__THUMBEL__", "__ARM_ASM_SYNTAX_UNIFIED__");
        }
        // A CPU was recorded alone, and a compiler mixes its extensions with those of an architecture beside it.
        if (namesCpu(subtarget.spec()) && subtarget.spec().option("-march=").contains("+")) {
            macros.doubt("__ARM_FEATURE_*");
        }
        // The FPUs were recorded with ARMv7, and later versions tie more of their extensions to an FPU.
        if (hasOtherFpu(subtarget) && subtarget.architecture().version() >= 8) {
            macros.doubt("__ARM_FEATURE_NUMERIC_MAXMIN", "__ARM_FEATURE_DIRECTED_ROUNDING");
            if (!List.of("8A", "8R", "8M_MAIN")
                            .contains(subtarget.architecture().name())
                    || namesCpu(subtarget.spec())) {
                macros.doubt(StringUtils.split(TIED_TO_FPU));
            }
        }
    }

    static Optional<String> header(String name) {
        String text = switch (name) {
            case "arm_neon.h" -> VECTORS + NEON + END_OF_VECTORS;
            case "arm_mve.h" -> VECTORS + HALVES + "typedef uint16_t mve_pred16_t;\n" + END_OF_VECTORS;
            case "arm_fp16.h" -> "typedef __fp16 float16_t;\n";
            case "arm_bf16.h" -> "typedef __bf16 bfloat16_t;\n";
            case "arm_acle.h" -> "#include <stdint.h>\n";
            default -> null;
        };
        return text == null ? Optional.empty() : Optional.of("#pragma once\n" + text);
    }
}
