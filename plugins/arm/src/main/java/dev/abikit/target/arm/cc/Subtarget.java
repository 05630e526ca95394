package dev.abikit.target.arm.cc;

import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.target.FeatureTable;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.core.target.Triple;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/**
 * What a request says about the convention.
 *
 * @param features those that are on
 * @param isForGcc whether GCC's rules hold, which put halves and vectors in the registers of any FPU
 */
public record Subtarget(TargetSpec spec, Architecture architecture, Set<String> features, boolean isForGcc) {
    private static final FeatureTable FEATURES = FeatureTable.of(
            "fpregs16 fpregs64 vfp2sp: fpregs",
            "fp64 mve: fpregs64",
            "fullfp16 mve: fpregs16",
            "vfp2 vfp3d16sp: vfp2sp",
            "vfp2: fp64",
            "vfp3sp: vfp3d16sp d32",
            "vfp3d16: vfp3d16sp vfp2",
            "vfp3: vfp3sp vfp3d16",
            "vfp4d16sp: vfp3d16sp fp16",
            "vfp4sp: vfp4d16sp vfp3sp",
            "vfp4d16: vfp4d16sp vfp3d16",
            "vfp4: vfp4sp vfp4d16 vfp3",
            "fp-armv8d16sp: vfp4d16sp",
            "fp-armv8sp: fp-armv8d16sp vfp4sp",
            "fp-armv8d16: fp-armv8d16sp vfp4d16",
            "fp-armv8: fp-armv8sp fp-armv8d16 vfp4",
            "fullfp16: fp-armv8d16sp",
            "fp16fml mve.fp: fullfp16",
            "mve.fp: mve",
            "neon: vfp3",
            "aes sha2 crypto dotprod i8mm bf16 armv7ve v8.4a v8.5a v9a: neon",
            "armv7-a: vfp3d16",
            "armv8-r: fp-armv8d16sp",
            "armv8-a armv8.1-a armv8.2-a armv8.3-a armv8.4-a armv8.5-a armv9-a: fp-armv8 neon thumb2",
            "armv8.6-a armv8.7-a armv8.8-a armv8.9-a v8.6a v8.7a v8.8a v8.9a: bf16",
            "armv9.1-a armv9.2-a armv9.3-a armv9.4-a armv9.5-a armv9.6-a armv9.7-a: bf16",
            "v9.1a v9.2a v9.3a v9.4a v9.5a v9.6a v9.7a: bf16",
            "v6t2 v7 v8 v8m.main v8.1m.main mve armv7-a armv7-r armv7-m armv7e-m armv7ve armv8-r: thumb2");

    /** Reads a request as LLVM does, or refuses a variant or a system that is not modelled. */
    public static Subtarget of(TargetSpec spec) {
        Triple triple = spec.triple();
        checkSystem(triple);
        String named = version(triple);
        Processor cpu = Processor.named(spec.cpu()).orElse(new Processor(named, ""));
        // C compilers take a bare "arm" for the oldest version that is usual with the float ABI, and LLVM for none.
        boolean bare = cpu.version().isEmpty();
        Architecture architecture = Architecture.of(!bare ? cpu.version() : isHard(spec) ? "7" : "4t");
        String start = (bare ? "" : architecture.features() + " " + cpu.features())
                + (triple.architecture().startsWith("thumb") ? " thumb-mode" : "");
        TargetSpec effective = spec.abi().equals("soft") ? withoutFpu(spec) : spec;
        return new Subtarget(effective, architecture, resolve(effective, start), false);
    }

    private static TargetSpec withoutFpu(TargetSpec spec) {
        return spec.withFeatures(spec.features() + ",-fpregs");
    }

    private static Set<String> resolve(TargetSpec spec, String start) {
        return FEATURES.resolve(spec, StringUtils.split(start));
    }

    private static String version(Triple triple) {
        String name = triple.architecture();
        if (name.contains("eb")) {
            throw new UnsupportedException("big-endian ARM is not modelled");
        }
        if (!name.equals("thumb") && name.startsWith("thumb") && !name.startsWith("thumbv")) {
            throw new UnsupportedException("the architecture " + name + " is not modelled");
        }
        return StringUtils.substringAfter(name, 'v');
    }

    private static void checkSystem(Triple triple) {
        String environment = StringUtils.substringBefore(triple.environment(), "eabi");
        boolean eabi = triple.environment().contains("eabi");
        boolean known = switch (triple.system()) {
            case "linux" ->
                environment.equals("android")
                        || (eabi && Set.of("gnu", "musl", "uclibc").contains(environment));
            case "", "none" -> environment.isEmpty() && !triple.objectFormat().equals("macho");
            default ->
                throw new UnsupportedException("the data model and convention of the system '" + triple.system()
                        + "' on 32-bit ARM are not known");
        };
        if (!known) {
            throw new UnsupportedException("the environment of " + triple + " is not modelled on 32-bit ARM;"
                    + " Linux needs one such as gnueabi or gnueabihf, and bare metal eabi or eabihf");
        }
    }

    /**
     * The same request as a C compiler reads it. That uses no FPU unless the float ABI asks for one, and then the usual
     * one of the CPU or the architecture. GCC has no use for an FPU's features but softfp, so to name one asks for that.
     */
    public Subtarget forC(CCompiler compiler) {
        Optional<Processor> cpu = Processor.named(spec.cpu());
        String fpu = cpu.isEmpty()
                ? architecture.usualFpu()
                : cpu.get().features() + (architecture.name().equals("7A") ? " neon" : "");
        boolean isGcc = compiler == CCompiler.GCC;
        boolean softfp =
                spec.abi().equals("softfp") || (isGcc && resolve(spec, "").contains("fpregs"));
        TargetSpec effective = (hard() || softfp) && !has("soft-float") ? spec : withoutFpu(spec);
        return new Subtarget(effective, architecture, resolve(effective, architecture.features() + " " + fpu), isGcc);
    }

    /** The same with these features too, unless the request switches them off. */
    Subtarget assuming(String more) {
        return new Subtarget(spec, architecture, resolve(spec, String.join(" ", features) + " " + more), isForGcc);
    }

    private static boolean isHard(TargetSpec spec) {
        return spec.abi().isEmpty()
                ? spec.triple().environment().contains("eabihf")
                : spec.abi().equals("hard");
    }

    /** Whether the float ABI is the hard one, which still needs an FPU to take effect. */
    public boolean hard() {
        return isHard(spec);
    }

    List<String> traits() {
        List<String> traits = new ArrayList<>();
        traits.add(!usesFpu() ? "soft float" : hard() ? "hard float" : "softfp");
        if (has("neon") || has("mve")) {
            traits.add(has("neon") ? "NEON" : "MVE");
        }
        if (spec.triple().system().isEmpty()) {
            traits.add("bare metal");
        }
        return traits;
    }

    boolean hasUnknownCpu() {
        return !spec.cpu().isEmpty()
                && !spec.cpu().equals("generic")
                && Processor.named(spec.cpu()).isEmpty();
    }

    public boolean has(String feature) {
        return features.contains(feature);
    }

    /** Whether the code is in the first Thumb instruction set, which cannot reach an FPU. */
    public boolean isThumb1() {
        return has("thumb-mode") && !has("thumb2");
    }

    /** Whether the code keeps floats and doubles in the registers of an FPU. */
    public boolean usesFpu() {
        return has("fpregs") && !has("soft-float") && !isThumb1();
    }

    public boolean isLinux() {
        return spec.triple().system().equals("linux");
    }

    public boolean isAndroid() {
        return spec.triple().environment().startsWith("android");
    }
}
