package dev.abikit.plugin.mips.c;

import dev.abikit.core.clower.Macros;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.Quirk;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.plugin.mips.cc.Subtarget;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** How a configuration of MIPS is found in the compilers' recordings. */
final class MipsMacros {
    /** With soft floats, O32 code still counts as running with either width of float register. */
    private static final Quirk SOFT_FLOAT_KEEPS_FPXX = Quirk.of(CCompiler.CLANG);

    /** Without {@code abicalls} the code is static, whatever {@code -fpic} says. */
    private static final Quirk PIC_NEEDS_ABICALLS = Quirk.of(CCompiler.CLANG);

    /** Whether indexed loads of floats are used is configured, and Debian's toolchains for 32 and 64 bits differ in it. */
    private static final Quirk INDEXED_LOADS_ARE_CONFIGURED = Quirk.of(CCompiler.GCC);

    /** These are off unless an option switches them on. */
    private static final List<String> OPTIONAL =
            List.of("soft-float", "single-float", "mips16", "micromips", "msa", "dsp", "dspr2");

    private MipsMacros() {}

    static String recordedAs(Subtarget subtarget) {
        String width = subtarget.hasWideRegisters() ? "64" : "32";
        return "mips/" + subtarget.abi().name().toLowerCase(Locale.ROOT) + (subtarget.isEabi() ? width : "");
    }

    /** Each ABI was recorded big-endian, with its usual CPU. */
    static List<String> options(TargetSpec spec, Subtarget subtarget) {
        String cpu = spec.cpu().equals("generic") ? "" : spec.cpu();
        if (cpu.isEmpty() && subtarget.release() == 6) {
            cpu = subtarget.hasWideRegisters() ? "mips64r6" : "mips32r6";
        }
        Set<String> features = new LinkedHashSet<>();
        for (String feature : spec.featureList()) {
            String name = feature.substring(1);
            boolean on = feature.startsWith("+");
            features.remove("feature=" + (on ? "-" : "+") + name);
            if (on && Subtarget.cpus().contains(name)) {
                cpu = name;
            } else if (on || !(OPTIONAL.contains(name) || name.equals("fpxx") || name.equals("noabicalls"))) {
                features.add("feature=" + feature);
            }
        }
        List<String> options = new ArrayList<>(cpu.isEmpty() ? List.of() : List.of("cpu=" + cpu));
        options.addAll(features);
        if (!subtarget.isBigEndian()) {
            options.add("little-endian");
        }
        // abikit takes a core such as the 24KEc for its architecture, which the core extends.
        if (!spec.option("-march=").isEmpty() && !spec.option("-march=").equals(cpu)) {
            options.add("core");
        }
        return options;
    }

    /** O32 code for release 2 runs with either width of float register, unless an option chooses one. */
    static void define(Macros macros, Subtarget subtarget) {
        boolean hasFloats = SOFT_FLOAT_KEEPS_FPXX.holds(macros.dataModel()) || !subtarget.isSoftFloat();
        if (PIC_NEEDS_ABICALLS.holds(macros.dataModel()) && subtarget.has("noabicalls")) {
            macros.undefine("__PIC__").undefine("__pic__").undefine("__PIE__").undefine("__pie__");
        }
        if (subtarget.isFp64()) {
            macros.define("__mips_fpr", 64);
        } else if (!hasFloats || subtarget.isSingleFloat()) {
            macros.define("__mips_fpr", 32);
        }
        if (INDEXED_LOADS_ARE_CONFIGURED.holds(macros.dataModel())) {
            macros.doubt("__mips_no_lxc1_sxc1");
        }
        // This tuning was recorded with the usual CPU of O32, and takes the place of any CPU's own.
        if (macros.replacement("_MIPS_TUNE_24KC").isPresent()) {
            macros.doubt("_MIPS_TUNE_MIPS*", "_MIPS_TUNE_OCTEON*", "_MIPS_TUNE_P5600");
        }
        // The sanitizers are recorded for O32, and GCC passes over one that an ABI lacks.
        if (!subtarget.isO32() && macros.replacement("__SANITIZE_ADDRESS__").isPresent()) {
            macros.doubt("__SANITIZE_ADDRESS__");
        }
    }
}
