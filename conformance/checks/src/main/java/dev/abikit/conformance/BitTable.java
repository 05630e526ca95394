package dev.abikit.conformance;

import dev.abikit.core.bits.BitTracker;
import dev.abikit.core.bits.EvaluationException;
import dev.abikit.core.bits.KnownBits;
import dev.abikit.core.diag.InputException;
import dev.abikit.core.machine.VirtualRegister;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.formats.golden.GoldenBits;
import dev.abikit.formats.mir.MirCode;
import dev.abikit.formats.mir.MirFile;
import dev.abikit.formats.mir.MirFunction;
import dev.abikit.formats.source.Source;
import dev.abikit.spi.Targets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Answers a MIR file as {@code bits} does. */
final class BitTable {
    private BitTable() {}

    /** {@code variant}, unless it is empty, is the triple to use. */
    static Answers answer(Source input, String variant, Targets targets) {
        MirFile file = MirFile.read(input);
        Stream.concat(file.errors().stream(), file.warnings().stream())
                .findFirst()
                .ifPresent(fault -> {
                    throw new InputException(fault);
                });
        TargetSpec spec = TargetSpec.of(Optional.of(variant)
                .filter(StringUtils::isNotEmpty)
                .or(file::triple)
                .or(targets::onlyTripleWithBitEvaluator)
                .orElseThrow(() -> InputException.inFile(
                        input.name(), "the input names no target triple, so call its table NAME.TRIPLE.golden")));
        List<Answers.Block> blocks = new ArrayList<>();
        for (MirFunction function : file.functions()) {
            BitTracker tracker = targets.bitTracker(spec, function.signature());
            MirCode code = function.parse(tracker.instructionSet());
            try {
                blocks.add(block(tracker.analyze(code.function())));
            } catch (EvaluationException fault) {
                throw new InputException(code.diagnosticAt(fault.instruction(), String.valueOf(fault.getMessage())));
            }
        }
        return new Answers(targets.provider(spec.triple()), blocks, List.of());
    }

    /** The reason for each line is the instruction that defines its register. */
    private static Answers.Block block(KnownBits bits) {
        Map<String, String> definitions = new HashMap<>();
        for (VirtualRegister register : bits.function().registers()) {
            register.definition().ifPresent(definition -> definitions.put(register.name(), definition.toString()));
        }
        String listing = GoldenBits.print(bits);
        List<String> reasons = listing.lines()
                .skip(1)
                .map(line -> definitions.getOrDefault(StringUtils.substringBefore(line, ' '), ""))
                .toList();
        return new Answers.Block(listing, "", reasons);
    }
}
