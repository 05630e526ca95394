package dev.abikit.target.mips.cc;

import dev.abikit.core.target.TargetSpec;
import dev.abikit.core.target.Triple;
import dev.abikit.core.target.UnknownTargetException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What a triple, CPU and features decide about MIPS's conventions. */
public final class Subtarget {
    /** The three ABIs. */
    public enum AbiKind {
        O32,
        N32,
        N64
    }

    private static final List<String> CPUS_32 =
            List.of("mips1", "mips2", "mips32", "mips32r2", "mips32r3", "mips32r5", "mips32r6", "p5600");
    private static final List<String> CPUS_64 = List.of(
            "mips3",
            "mips4",
            "mips5",
            "mips64",
            "mips64r2",
            "mips64r3",
            "mips64r5",
            "mips64r6",
            "octeon",
            "octeon+",
            "i6400",
            "i6500");
    private static final List<String> RELEASE_6 = List.of("mips32r6", "mips64r6", "i6400", "i6500");

    private final AbiKind abi;
    private final boolean bigEndian;
    private final boolean nacl;
    private final boolean musl;
    private final Set<String> features = new HashSet<>();

    private Subtarget(TargetSpec spec) {
        String architecture = spec.triple().architecture();
        this.abi = spec.abi().isEmpty()
                ? defaultAbi(spec.triple())
                : AbiKind.valueOf(spec.abi().toUpperCase(Locale.ROOT));
        this.bigEndian = !architecture.endsWith("el");
        this.nacl = spec.triple().mentions("nacl");
        this.musl = spec.triple().mentions("musl");
        boolean generic = spec.cpu().isEmpty() || spec.cpu().equals("generic");
        String cpu = generic ? (isO32() ? "mips32" : "mips64") + (architecture.contains("r6") ? "r6" : "") : spec.cpu();
        enable(cpu);
        for (String feature : spec.featureList()) {
            if (feature.startsWith("+")) {
                enable(feature.substring(1));
            } else {
                features.remove(feature.substring(1));
            }
        }
        if (!isO32() && !features.contains("gp64")) {
            throw new UnknownTargetException(abi + " needs a 64-bit CPU, and " + cpu + " is not one");
        }
        if (!isO32() && isMips16()) {
            throw new UnknownTargetException("MIPS16 needs the O32 ABI");
        }
    }

    /** Resolves a request whose names are known to exist. */
    public static Subtarget of(TargetSpec spec) {
        return new Subtarget(spec);
    }

    /** The CPUs that LLVM 22 knows. */
    public static List<String> cpus() {
        List<String> all = new ArrayList<>(List.of("generic"));
        all.addAll(CPUS_32);
        all.addAll(CPUS_64);
        return List.copyOf(all);
    }

    private static AbiKind defaultAbi(Triple triple) {
        if (triple.architecture().contains("n32") || triple.mentions("gnuabin32") || triple.mentions("muslabin32")) {
            return AbiKind.N32;
        }
        return triple.architecture().contains("64") ? AbiKind.N64 : AbiKind.O32;
    }

    /** A CPU's name is also a feature, and brings the features of its architecture with it. */
    private void enable(String feature) {
        features.add(feature);
        if (CPUS_64.contains(feature)) {
            features.addAll(List.of("gp64", "fp64"));
            if (!List.of("mips3", "mips4", "mips5").contains(feature)) {
                features.add("mips64");
            }
        }
        if (RELEASE_6.contains(feature)) {
            features.addAll(List.of("mips32r6", "fp64"));
        }
    }

    public AbiKind abi() {
        return abi;
    }

    public boolean isO32() {
        return abi == AbiKind.O32;
    }

    public boolean isBigEndian() {
        return bigEndian;
    }

    public boolean isMusl() {
        return musl;
    }

    public boolean isSoftFloat() {
        return features.contains("soft-float");
    }

    /** Whether a {@code float} travels in a floating-point register. MIPS16 code cannot reach those. */
    public boolean hasFloatRegisters() {
        return !isSoftFloat() && !isMips16();
    }

    /** Whether a {@code double} does. */
    public boolean hasDoubleRegisters() {
        return hasFloatRegisters() && !isSingleFloat();
    }

    public boolean isSingleFloat() {
        return features.contains("single-float");
    }

    /** Whether each floating-point register holds a double, rather than each even pair. */
    boolean isFp64() {
        return !isO32() || features.contains("fp64");
    }

    boolean usesOddSingles() {
        return !isO32() || !features.contains("nooddspreg");
    }

    boolean hasMsa() {
        return features.contains("msa");
    }

    boolean isMips16() {
        return features.contains("mips16");
    }

    boolean isMips64() {
        return features.contains("mips64");
    }

    boolean isRelease6() {
        return features.contains("mips32r6");
    }

    boolean isNacl() {
        return nacl;
    }
}
