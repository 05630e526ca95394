package dev.abikit.fuzz;

import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.formats.c.CFunction;
import dev.abikit.formats.c.CReader;
import dev.abikit.formats.golden.GoldenPlacements;
import dev.abikit.formats.source.Source;
import java.util.List;

/** Fuzzes the reader of C declarations, and the lowering of whatever it accepts. */
public final class CFuzzer {
    private static final List<CPlacer> PLACERS = List.of(
            Attempts.TARGETS.placer(TargetSpec.of("mips"), CCompiler.CLANG),
            Attempts.TARGETS.placer(TargetSpec.of("mips64el"), CCompiler.GCC),
            Attempts.TARGETS.placer(TargetSpec.of("hexagon"), CCompiler.CLANG));

    private CFuzzer() {}

    /** Jazzer's entry point. */
    public static void fuzzerTestOneInput(byte[] input) {
        Source source = Source.of("fuzz", input);
        Attempts.answerOrRefuse(() -> CReader.startsLikeC(source));
        CPlacer placer = PLACERS.get(input.length % PLACERS.size());
        Attempts.answerOrRefuse(() -> {
            for (CFunction function : CReader.read(source, placer.dataModel()).functions()) {
                GoldenPlacements.print(function.answer(placer));
            }
        });
    }
}
