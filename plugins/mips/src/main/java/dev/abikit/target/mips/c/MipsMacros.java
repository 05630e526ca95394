package dev.abikit.target.mips.c;

import dev.abikit.core.clower.Macros;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.ScalarKind;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.core.target.Triple;
import dev.abikit.target.mips.cc.Subtarget;

/** What GCC and Clang predefine for MIPS. With no CPU named, both compile for release 2, as on Debian. */
final class MipsMacros {
    private final Subtarget subtarget;
    private final TargetSpec spec;

    MipsMacros(Subtarget subtarget, TargetSpec spec) {
        this.subtarget = subtarget;
        this.spec = spec;
    }

    /** A triple that names no system is taken for Linux. */
    String multiarch() {
        Triple triple = spec.triple();
        if (!triple.system().isEmpty() && !triple.system().equals("linux")) {
            return "";
        }
        boolean wide = subtarget.abi() == Subtarget.AbiKind.N32 || subtarget.abi() == Subtarget.AbiKind.N64;
        String width = wide ? "64" : "32";
        String architecture = cpu(wide).endsWith("r6") ? "mipsisa" + width + "r6" : wide ? "mips64" : "mips";
        String abi = !wide ? "" : subtarget.abi() == Subtarget.AbiKind.N32 ? "abin32" : "abi64";
        return architecture + (subtarget.isBigEndian() ? "" : "el") + "-linux-"
                + (subtarget.isMusl() ? "musl" : "gnu" + abi);
    }

    void define(Macros macros, DataModel model) {
        boolean gcc = model.compiler() == CCompiler.GCC;
        boolean wide = model.wordSize() == 8;
        String order = subtarget.isBigEndian() ? "MIPSEB" : "MIPSEL";
        macros.flags("__mips__", "_mips", "_" + order)
                .flagsIf(macros.gnu(), "mips")
                .family(order);
        macros.flagsIf(wide, "__mips64").flagsIf(wide && !gcc, "__mips64__");
        if (gcc) {
            String ancestor = wide ? "R4000" : "R3000";
            macros.family(ancestor).family("LANGUAGE_C").flags("_" + ancestor, "_LANGUAGE_C");
        }
        macros.define("_MIPS_SZINT", 32)
                .define("_MIPS_SZLONG", model.scalar(ScalarKind.LONG).size() * Byte.SIZE)
                .define("_MIPS_SZPTR", (long) model.pointerSize() * Byte.SIZE)
                .flagsIf(subtarget.isSoftFloat(), "__mips_soft_float")
                .flagsIf(!subtarget.isSoftFloat(), "__mips_hard_float")
                .flagsIf(subtarget.isSingleFloat(), "__mips_single_float")
                .flagsIf(spec.hasFeature("msa", false), "__mips_msa")
                .flagsIf(spec.hasFeature("mips16", false), "__mips16")
                .flagsIf(spec.hasFeature("micromips", false), "__mips_micromips")
                .flagsIf(spec.hasFeature("nan2008", cpu(wide).endsWith("r6")), "__mips_nan2008");
        abi(macros, gcc);
        instructionSet(macros, cpu(wide));
    }

    private void abi(Macros macros, boolean gcc) {
        if (subtarget.isO32()) {
            macros.define("_ABIO32", 1).define("_MIPS_SIM", "_ABIO32").flagsIf(!gcc, "__mips_o32");
        } else if (subtarget.abi() == Subtarget.AbiKind.N32) {
            macros.define("_ABIN32", 2).define("_MIPS_SIM", "_ABIN32").flagsIf(!gcc, "__mips_n32");
        } else if (subtarget.abi() == Subtarget.AbiKind.N64) {
            macros.define("_ABI64", 3).define("_MIPS_SIM", "_ABI64").flagsIf(!gcc, "__mips_n64");
        } else {
            macros.flags("__mips_eabi");
        }
    }

    private static void instructionSet(Macros macros, String cpu) {
        int release = cpu.indexOf('r');
        String level = cpu.substring("mips".length(), release < 0 ? cpu.length() : release);
        macros.define("__mips", level).define("_MIPS_ISA", "_MIPS_ISA_MIPS" + level);
        if (level.length() > 1) {
            macros.define("__mips_isa_rev", release < 0 ? "1" : cpu.substring(release + 1));
        }
    }

    /** The generic CPU with the same instruction set. */
    private String cpu(boolean wide) {
        return switch (spec.cpu()) {
            case "", "generic" ->
                (wide ? "mips64" : "mips32") + (spec.triple().architecture().contains("r6") ? "r6" : "r2");
            case "octeon", "octeon+" -> "mips64r2";
            case "p5600" -> "mips32r5";
            case "i6400", "i6500" -> "mips64r6";
            default -> spec.cpu();
        };
    }
}
