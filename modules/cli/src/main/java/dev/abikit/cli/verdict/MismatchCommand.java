package dev.abikit.cli.verdict;

import dev.abikit.cli.assign.CompilerOption;
import dev.abikit.cli.shell.BinaryOptions;
import dev.abikit.cli.shell.CSourceOptions;
import dev.abikit.cli.shell.Command;
import dev.abikit.cli.shell.Console;
import dev.abikit.cli.shell.FunctionFilter;
import dev.abikit.cli.shell.InputOptions;
import dev.abikit.cli.shell.Options;
import dev.abikit.cli.shell.Status;
import dev.abikit.cli.shell.TargetOptions;
import dev.abikit.core.mismatch.Report;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.core.type.Name;
import dev.abikit.spi.Program;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code abikit mismatch}: where a declaration or a call misunderstands its function. */
public final class MismatchCommand implements Command {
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
        return List.of("mismatch api.h bindings.bc", "mismatch build/*.bc", "mismatch api.h target/classes -t TRIPLE");
    }

    @Override
    public void declare(CommandSpec spec) {
        InputOptions.declareFiles(
                spec, "Headers, LLVM text, bitcode and ELF files of one program, and Java classes, folders and jars.");
        InputOptions.declareText(spec);
        FunctionFilter.declare(spec);
        JavaSide.declare(spec);
        spec.addOption(Options.format(Reports.FORMATS));
        spec.addOption(
                Options.dialect("--dialect", "The dialect of bitcode that abikit did not write (default: stock)."));
        CompilerOption.declare(
                spec,
                "--compiler",
                "Who compiled the headers' functions (default: their definitions' compiler, or the target's usual one).");
        TargetOptions.declareSeveral(spec);
        CSourceOptions.declare(spec);
        BinaryOptions.declare(spec);
    }

    @Override
    public int run(ParseResult options, Console console) {
        InputOptions.require(options);
        String format = Options.getFormat(options, Reports.FORMATS);
        FunctionFilter filter = new FunctionFilter(options);
        TargetOptions targets = new TargetOptions(options, console);
        Program program = new Program(targets.targets()).withRemarks(console::warn);
        CompilerOption.get(options, "--compiler")
                .ifPresent(chosen -> program.withCompiler(spec -> chosen.placer(targets.targets(), spec)));
        Sides sides = new Sides(options, console, targets.targets());
        sides.addAll(program);
        List<TargetSpec> specs = targets.requireSpecs(program.triple());
        sides.prepare(program, specs);
        List<Report> reports = sides.finish(specs.stream()
                .map(spec -> program.on(spec).report(name -> filter.accepts(Name.of(name))))
                .toList());
        Reports.print(name(), format, reports, sides.isComplete(), console);
        boolean foundAll = filter.finish(console) == Status.SUCCESS;
        return Reports.status(reports, sides.isComplete() && foundAll);
    }
}
