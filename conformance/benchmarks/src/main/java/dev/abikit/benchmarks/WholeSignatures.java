package dev.abikit.benchmarks;

import dev.abikit.core.cc.Assigner;
import dev.abikit.core.ir.Detail;
import dev.abikit.core.ir.IrFunction;
import dev.abikit.core.ir.IrModule;
import dev.abikit.core.ir.Signature;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.formats.Inputs;
import dev.abikit.formats.source.Source;
import dev.abikit.spi.Target;
import dev.abikit.spi.Targets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** {@link Assigner} on every function of a module: splitting, the arguments, the result and the frame. */
@State(Scope.Benchmark)
public class WholeSignatures {
    private static final int REPEATS = 1000;

    /** The path of an LLVM module. */
    @Param("input.ll")
    public String file = "";

    private final List<Job> jobs = new ArrayList<>();

    private record Job(Assigner assigner, Signature signature) {}

    /** Reads the module. */
    @Setup
    public void read() {
        Targets targets = Targets.load();
        IrModule module = Inputs.readModule(Source.read(Path.of(file)), Detail.DECLARATIONS);
        TargetSpec spec = TargetSpec.of(module.triple().orElseThrow());
        IdentityHashMap<Target, Assigner> assigners = new IdentityHashMap<>();
        for (IrFunction function : module.functions()) {
            if (!function.isIntrinsic()) {
                Signature signature = function.signature();
                Target target = targets.target(spec, signature.attributes().function());
                jobs.add(new Job(assigners.computeIfAbsent(target, own -> new Assigner(own.abi())), signature));
            }
        }
    }

    /** Places each signature many times in a row, as {@code llvm-assign --time} does. The score is for once each. */
    @Benchmark
    @OperationsPerInvocation(REPEATS)
    public void everySignature(Blackhole results) {
        for (Job job : jobs) {
            for (int i = 0; i < REPEATS; i++) {
                results.consume(job.assigner().assign(job.signature()));
            }
        }
    }
}
