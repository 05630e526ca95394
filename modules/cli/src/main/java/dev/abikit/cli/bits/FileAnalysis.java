package dev.abikit.cli.bits;

import dev.abikit.cli.shell.Console;
import dev.abikit.cli.shell.FunctionFilter;
import dev.abikit.core.bits.BitEvaluator;
import dev.abikit.core.bits.BitTracker;
import dev.abikit.core.bits.EvaluationException;
import dev.abikit.core.bits.KnownBits;
import dev.abikit.core.cc.Assigner;
import dev.abikit.core.diag.Diagnostic;
import dev.abikit.core.diag.InputException;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.ir.Signature;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.core.target.UnknownTargetException;
import dev.abikit.core.type.Name;
import dev.abikit.formats.mir.MirCode;
import dev.abikit.formats.mir.MirFile;
import dev.abikit.formats.mir.MirFunction;
import dev.abikit.spi.Target;
import dev.abikit.spi.Targets;
import java.util.List;
import java.util.Optional;

/** Analyses the functions of one file. One that fails is reported, and the others are still answered. */
final class FileAnalysis {
    private final String input;
    private final Targets targets;
    private final TargetSpec spec;
    private final Report report;
    private final Console console;
    private boolean complete = true;

    FileAnalysis(String input, Targets targets, TargetSpec spec, Report report, Console console) {
        this.input = input;
        this.targets = targets;
        this.spec = spec;
        this.report = report;
        this.console = console;
    }

    /** Reports on the functions that the filter accepts, and tells whether all of them could be answered. */
    boolean answer(MirFile file, FunctionFilter filter) {
        evaluatorOf(targets.target(spec));
        file.warnings().forEach(console::report);
        file.errors().forEach(console::report);
        report.beginInput(input, spec);
        try (InOrder jobs = new InOrder()) {
            List<MirFunction> functions = file.functions();
            for (int i = 0; i < functions.size(); i++) {
                MirFunction function = functions.get(i);
                console.progress(input, i, functions.size());
                if (filter.accepts(Name.of(function.name()))) {
                    jobs.submit(() -> attempt(function));
                }
            }
            jobs.finishAll();
        }
        report.endInput();
        return complete && file.errors().isEmpty() && file.warnings().isEmpty();
    }

    private Runnable attempt(MirFunction function) {
        try {
            return analyze(function);
        } catch (InputException bad) {
            return () -> fail(function, bad.diagnostic());
        } catch (UnknownTargetException | UnsupportedException refusal) {
            return () -> fail(function, function.diagnostic(String.valueOf(refusal.getMessage())));
        }
    }

    private Runnable analyze(MirFunction function) {
        Optional<Signature> signature = function.signature();
        Target target = signature.isPresent()
                ? targets.target(spec, signature.get().attributes().function())
                : targets.target(spec);
        BitEvaluator evaluator = evaluatorOf(target);
        MirCode code = function.parse(evaluator.instructionSet());
        try {
            KnownBits bits = new BitTracker(evaluator, new Assigner(target.abi())).analyze(code.function());
            return report.prepare(input, code, bits);
        } catch (EvaluationException fault) {
            throw new InputException(code.diagnosticAt(fault.instruction(), String.valueOf(fault.getMessage())));
        }
    }

    private BitEvaluator evaluatorOf(Target target) {
        Optional<BitEvaluator> evaluator = target.bitEvaluator();
        if (evaluator.isEmpty()) {
            throw new UnsupportedException("target '" + spec.triple()
                    + "' has no bit evaluator (`abikit targets` shows which targets have one)");
        }
        return evaluator.get();
    }

    private void fail(MirFunction function, Diagnostic reason) {
        console.report(reason);
        report.addFailure(function.name(), reason);
        complete = false;
    }
}
