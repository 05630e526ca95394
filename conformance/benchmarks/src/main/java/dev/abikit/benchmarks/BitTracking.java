package dev.abikit.benchmarks;

import dev.abikit.core.bits.BitTracker;
import dev.abikit.core.machine.MachineFunction;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.formats.mir.MirFile;
import dev.abikit.formats.mir.MirFunction;
import dev.abikit.formats.source.Source;
import dev.abikit.spi.Targets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** One pass of the bit tracker over every function of a MIR file, parsing left out. */
@State(Scope.Benchmark)
public class BitTracking {
    /** The path of a Hexagon MIR file. */
    @Param("input.mir")
    public String file = "";

    private final List<Job> jobs = new ArrayList<>();

    private record Job(BitTracker tracker, MachineFunction code) {}

    /** Parses the file. */
    @Setup
    public void read() {
        Targets targets = Targets.load();
        MirFile mir = MirFile.read(Source.read(Path.of(file)));
        TargetSpec spec = TargetSpec.of(mir.triple().orElseThrow());
        for (MirFunction function : mir.functions()) {
            BitTracker tracker = targets.bitTracker(spec, function.signature());
            jobs.add(new Job(tracker, function.parse(tracker.instructionSet()).function()));
        }
    }

    /** Analyses each function once. */
    @Benchmark
    public void everyFunction(Blackhole results) {
        for (Job job : jobs) {
            results.consume(job.tracker().analyze(job.code()));
        }
    }
}
