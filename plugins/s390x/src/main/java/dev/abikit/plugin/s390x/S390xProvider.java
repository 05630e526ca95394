package dev.abikit.plugin.s390x;

import dev.abikit.core.api.ElfTarget;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.core.target.Triple;
import dev.abikit.core.type.ArrayType;
import dev.abikit.core.type.FloatType;
import dev.abikit.core.type.IntegerType;
import dev.abikit.core.type.Type;
import dev.abikit.core.type.VectorType;
import dev.abikit.spi.Target;
import dev.abikit.spi.TargetProvider;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** IBM Z in 64-bit mode, on Linux. */
public final class S390xProvider implements TargetProvider {
    private static final int EM_S390 = 22;
    private static final int TAG_VECTOR_ABI = 8;

    @Override
    public String name() {
        return "s390x";
    }

    @Override
    public Target create(TargetSpec spec) {
        Subtarget subtarget = Subtarget.of(spec);
        return Target.of(new S390xAbi(subtarget), new S390xC(subtarget));
    }

    @Override
    public List<String> architectures() {
        return List.of("s390x", "systemz");
    }

    @Override
    public List<String> cpus() {
        return List.of(("generic z10 z196 zEC12 arch8 arch9 arch10 " + Subtarget.CPUS_WITH_VECTORS).split(" ", -1));
    }

    @Override
    public List<String> features() {
        return List.of("vector", "soft-float");
    }

    @Override
    public List<TargetSpec> configurations() {
        TargetSpec linux = TargetSpec.of("s390x-unknown-linux-gnu");
        return List.of(linux, linux.withCpu("z13"), linux.withFeatures("+soft-float"));
    }

    @Override
    public Optional<TargetSpec> withOption(TargetSpec spec, String option) {
        if (option.startsWith("-march=")) {
            return Optional.of(spec.withCpu(option.substring("-march=".length())));
        }
        return Optional.ofNullable(
                switch (option) {
                    case "-mvx" -> spec.plusFeatures("+vector");
                    case "-mno-vx" -> spec.plusFeatures("-vector");
                    case "-msoft-float" -> spec.plusFeatures("+soft-float");
                    case "-mhard-float" -> spec.plusFeatures("-soft-float");
                    case "-m64", "-mzarch", "-mlong-double-128", "-mbackchain", "-mno-backchain", "-mhtm", "-mno-htm" ->
                        spec;
                    case "-m31", "-mesa", "-mlong-double-64", "-mpacked-stack", "-mzvector" ->
                        throw new UnsupportedException(option + " is not modelled");
                    default -> null;
                });
    }

    @Override
    public boolean isPlacedOtherwiseBy(int llvmVersion, Triple triple, Type type) {
        // Before LLVM 18, a result of an odd, wide integer type took registers.
        return (llvmVersion < 18 && type instanceof IntegerType integer && integer.bits() > 64 && integer.bits() != 128)
                || (type instanceof ArrayType array && array.element() instanceof IntegerType wide && wide.bits() > 64)
                || (type instanceof VectorType vector && vector.element() == FloatType.HALF);
    }

    /**
     * Compilers record the vector ABI only in a file whose interface has a vector. Soft float leaves no mark but in the
     * options, which Clang does not record unless it is asked to.
     */
    @Override
    public List<TargetSpec> specsOfElf(ElfTarget elf) {
        if (elf.machine() != EM_S390) {
            return List.of();
        } else if (!elf.is64Bit()) {
            throw new UnsupportedException("31-bit s390 is not modelled");
        }
        TargetSpec spec = elf.spec("s390x");
        List<TargetSpec> specs = new ArrayList<>(
                switch (elf.attributes(".gnu.attributes").getOrDefault(TAG_VECTOR_ABI, "")) {
                    case "1" -> List.of(spec);
                    case "2" -> List.of(spec.withCpu("z13"));
                    default -> List.of(spec, spec.withCpu("z13"));
                });
        if (elf.options().isEmpty() && specs.contains(spec)) {
            specs.add(spec.withFeatures("+soft-float"));
        }
        return specs;
    }
}
