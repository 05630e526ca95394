package dev.abikit.benchmarks;

import dev.abikit.core.cc.Abi;
import dev.abikit.core.cc.Assigner;
import dev.abikit.core.cc.Assignment;
import dev.abikit.core.cc.CCState;
import dev.abikit.core.cc.Convention;
import dev.abikit.core.cc.Part;
import dev.abikit.core.cc.Placement;
import dev.abikit.core.cc.Site;
import dev.abikit.core.ir.Detail;
import dev.abikit.core.ir.IrFunction;
import dev.abikit.core.ir.IrModule;
import dev.abikit.core.ir.Signature;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.formats.Inputs;
import dev.abikit.formats.source.Source;
import dev.abikit.spi.Targets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** A fresh {@link CCState} on the parameters of every function of a module, already split into parts. */
@State(Scope.Benchmark)
public class FormalArguments {
    private static final int REPEATS = 1000;

    /** The path of an LLVM module. */
    @Param("input.ll")
    public String file = "";

    private final List<Job> jobs = new ArrayList<>();

    private record Job(Site site, List<Part> parts, Convention rules) {}

    /** Reads the module and splits its parameters. */
    @Setup
    public void read() {
        Targets targets = Targets.load();
        IrModule module = Inputs.readModule(Source.read(Path.of(file)), Detail.DECLARATIONS);
        TargetSpec spec = TargetSpec.of(module.triple().orElseThrow());
        for (IrFunction function : module.functions()) {
            if (!function.isIntrinsic()) {
                Signature signature = function.signature();
                Abi abi =
                        targets.target(spec, signature.attributes().function()).abi();
                Site site = Site.prologue(signature);
                jobs.add(new Job(site, partsOf(new Assigner(abi).assign(signature)), abi.argumentRules(site)));
            }
        }
    }

    /** A part with several locations is listed once. */
    private static List<Part> partsOf(Assignment assignment) {
        List<Part> parts = new ArrayList<>();
        for (Placement placement : assignment.arguments()) {
            if (placement.assign().valueNumber() == parts.size()) {
                parts.add(placement.part());
            }
        }
        return parts;
    }

    /** Places each list many times in a row, as {@code llvm-assign --time} does. The score is for once each. */
    @Benchmark
    @OperationsPerInvocation(REPEATS)
    public void everyList(Blackhole results) {
        for (Job job : jobs) {
            for (int i = 0; i < REPEATS; i++) {
                results.consume(new CCState(job.site()).analyzeFormalArguments(job.parts(), job.rules()));
            }
        }
    }
}
