package dev.abikit.fuzz;

import dev.abikit.core.bits.BitTracker;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.formats.golden.GoldenBits;
import dev.abikit.formats.mir.MirFile;
import dev.abikit.formats.mir.MirFunction;
import dev.abikit.formats.source.Source;

/** Fuzzes the reader of MIR, and the bit tracker with whatever it accepts. */
public final class MirFuzzer {

    private MirFuzzer() {}

    /** Jazzer's entry point. */
    public static void fuzzerTestOneInput(byte[] input) {
        Attempts.answerOrRefuse(() -> {
            for (MirFunction function :
                    MirFile.read(Source.of("fuzz.mir", input)).functions()) {
                Attempts.answerOrRefuse(() -> track(function));
            }
        });
    }

    private static void track(MirFunction function) {
        BitTracker tracker = Attempts.TARGETS.bitTracker(TargetSpec.of("hexagon"), function.signature());
        GoldenBits.print(
                tracker.analyze(function.parse(tracker.instructionSet()).function()));
    }
}
