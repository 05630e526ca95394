package dev.abikit.cli.mismatch;

import dev.abikit.cli.assign.CompilerOption;
import dev.abikit.cli.shell.CSourceOptions;
import dev.abikit.cli.shell.Command;
import dev.abikit.cli.shell.Console;
import dev.abikit.cli.shell.FunctionFilter;
import dev.abikit.cli.shell.InputOptions;
import dev.abikit.cli.shell.Options;
import dev.abikit.cli.shell.Status;
import dev.abikit.cli.shell.TargetOptions;
import dev.abikit.core.mismatch.Verdict;
import dev.abikit.core.mismatch.Verdict.Outcome;
import dev.abikit.core.type.Name;
import dev.abikit.formats.golden.GoldenVerdicts;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code abikit mismatch}: where a declaration or a call misunderstands its function. */
public final class MismatchCommand implements Command {
    private static final List<String> FORMATS = List.of("table", "json", "golden");

    @Override
    public String name() {
        return "mismatch";
    }

    @Override
    public String summary() {
        return "Find declarations and calls that disagree with their function on what travels where.";
    }

    @Override
    public List<String> examples() {
        return List.of("mismatch api.h bindings.bc", "mismatch build/*.bc");
    }

    @Override
    public void declare(CommandSpec spec) {
        InputOptions.declareFiles(spec, "Headers, LLVM text and bitcode of one program.");
        InputOptions.declareText(spec);
        FunctionFilter.declare(spec);
        spec.addOption(Options.format(FORMATS));
        spec.addOption(
                Options.dialect("--dialect", "The dialect of bitcode that abikit did not write (default: stock)."));
        CompilerOption.declare(spec, "--compiler", "Who compiled the headers' functions (default: clang, beside IR).");
        TargetOptions.declare(spec);
        CSourceOptions.declare(spec);
    }

    @Override
    public int run(ParseResult options, Console console) {
        InputOptions.require(options);
        String format = Options.getFormat(options, FORMATS);
        FunctionFilter filter = new FunctionFilter(options);
        Program program = new Program(options, console);
        // With an input missing, that the rest agree would say nothing.
        if (InputOptions.forEach(options, console, program::read) != Status.SUCCESS) {
            return Status.BAD_INPUT;
        }
        List<Verdict> verdicts = program.verdicts().stream()
                .filter(verdict -> filter.accepts(Name.of(verdict.symbol())))
                .toList();
        switch (format) {
            case "golden" -> verdicts.forEach(verdict -> console.print(GoldenVerdicts.print(verdict)));
            case "json" -> VerdictJson.print(verdicts, console);
            default -> VerdictTable.print(verdicts, console);
        }
        int status = filter.finish(console);
        if (verdicts.stream().anyMatch(verdict -> verdict.outcome() == Outcome.DIFFERS)) {
            return Status.DIFFERENT;
        }
        boolean complete =
                program.isComplete() && verdicts.stream().allMatch(verdict -> verdict.outcome() == Outcome.AGREES);
        return complete ? status : Status.BAD_INPUT;
    }
}
