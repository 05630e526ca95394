package dev.abikit.plugin.x86.c;

import dev.abikit.core.clower.Macros;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.Quirk;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.plugin.x86.cc.Level;
import dev.abikit.plugin.x86.cc.Platform;
import dev.abikit.plugin.x86.cc.Subtarget;
import java.util.ArrayList;
import java.util.List;

/** How a configuration of x86 is found in the compilers' recordings. */
final class Predefined {
    /** {@code __BIGGEST_ALIGNMENT__} is the size of the widest vector register. */
    private static final Quirk ALIGNS_TO_WIDEST_VECTOR = Quirk.of(CCompiler.GCC);

    /** The recorded builds are for x86-64, and tune otherwise than a build for i386 does. */
    private static final Quirk RECORDED_WITH_M32 = Quirk.of(CCompiler.GCC).since(13);

    /** With SSE2, fast math moves 32-bit arithmetic from x87 to SSE, unless {@code -mfpmath=} says otherwise. */
    private static final Quirk FAST_MATH_PREFERS_SSE = Quirk.of(CCompiler.GCC);

    private Predefined() {}

    /** Each system was recorded with its usual CPU, and a 32-bit one as {@code i686}. */
    static List<String> options(TargetSpec spec, Subtarget subtarget) {
        List<String> options = new ArrayList<>();
        String architecture = spec.triple().architecture();
        boolean usual = spec.cpu().equals(Subtarget.defaultCpu(spec.triple()))
                && spec.option("-march=").isEmpty();
        if (!usual || architecture.equals("x86_64h")) {
            options.add("cpu=" + spec.cpu());
        } else if (List.of("i386", "i486", "i586").contains(architecture)
                && !spec.triple().isDarwin()) {
            // Toolchains differ in whether the triple or their own default chooses the CPU.
            options.add("cpu=of-triple");
        }
        if (usual && subtarget.platform() == Platform.MSVC && !subtarget.is64Bit()) {
            // Microsoft's compiler takes SSE2 for granted, and the recorded build of Clang does not.
            options.add("feature=+sse2");
        }
        if (!usual && subtarget.platform() == Platform.ANDROID) {
            options.addAll(
                    subtarget.is64Bit() ? List.of("feature=+sse4.2", "feature=+cx16") : List.of("feature=+ssse3"));
        }
        for (String feature : spec.featureList()) {
            if (!feature.equals("+x87") && !feature.equals("-soft-float")) {
                options.add("feature=" + feature);
            }
        }
        return options;
    }

    static void macros(Macros macros, Subtarget subtarget) {
        if (ALIGNS_TO_WIDEST_VECTOR.holds(macros.dataModel())
                && macros.replacement("__BIGGEST_ALIGNMENT__").isPresent()) {
            macros.define("__BIGGEST_ALIGNMENT__", subtarget.cpu().level().vectorBytes());
        }
        if (RECORDED_WITH_M32.holds(macros.dataModel()) && !subtarget.is64Bit()) {
            boolean i686 = macros.replacement("__i686__").isPresent();
            macros.doubt(i686 ? "__tune_pentium*" : "__tune_*", "__tune_i686__");
        }
        if (FAST_MATH_PREFERS_SSE.holds(macros.dataModel())
                && !subtarget.is64Bit()
                && subtarget.cpu().level().reaches(Level.SSE2)
                && !macros.replacement("__FINITE_MATH_ONLY__").orElse("").equals("0")) {
            macros.doubt("__SSE_MATH__", "__SSE2_MATH__", "__FLT_EVAL_METHOD*", "__FP_FAST_FMA*");
        }
        // Only SSE arithmetic can be fused, and each CPU was recorded with its variant's usual kind.
        if (!subtarget.spec().option("-mfpmath=").isEmpty()
                && macros.replacement("__AVX__").isPresent()) {
            macros.doubt("__FP_FAST_FMA*");
        }
        // Each CPU was recorded with its own tuning, and each tuning with the usual CPU.
        if (!subtarget.spec().option("-mtune=").isEmpty()
                && !subtarget.spec().option("-march=").isEmpty()) {
            macros.doubt("__tune_*");
        }
        // SSE brings MMX with it, unless an option switches that off.
        if (macros.replacement("__SSE__").isPresent()
                && subtarget.cpu().level().reaches(Level.SSE)
                && subtarget.cpu().hasMmx()) {
            macros.flags("__MMX__");
        }
        if (macros.replacement("_M_IX86_FP").isPresent()) {
            boolean sse = macros.replacement("__SSE__").isPresent();
            macros.define("_M_IX86_FP", macros.replacement("__SSE2__").isPresent() ? 2 : sse ? 1 : 0);
        }
    }
}
