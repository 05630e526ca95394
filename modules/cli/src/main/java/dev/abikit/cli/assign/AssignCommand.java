package dev.abikit.cli.assign;

import dev.abikit.cli.shell.Command;
import dev.abikit.cli.shell.Console;
import dev.abikit.cli.shell.FunctionFilter;
import dev.abikit.cli.shell.InputOptions;
import dev.abikit.cli.shell.Options;
import dev.abikit.cli.shell.TargetOptions;
import dev.abikit.core.attr.Dialect;
import dev.abikit.core.cc.FunctionAnswer;
import dev.abikit.core.cc.ModuleAssigner;
import dev.abikit.core.ir.Detail;
import dev.abikit.core.ir.IrFunction;
import dev.abikit.core.ir.IrModule;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.formats.Inputs;
import dev.abikit.formats.golden.GoldenAssignments;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code abikit assign}: where each argument and result travels. */
public final class AssignCommand implements Command {
    private static final List<String> FORMATS = List.of("table", "json", "golden");

    @Override
    public String name() {
        return "assign";
    }

    @Override
    public String summary() {
        return "Show where each argument and result travels.";
    }

    @Override
    public void declare(CommandSpec spec) {
        InputOptions.declareFiles(spec, "LLVM text or bitcode.");
        InputOptions.declareText(spec);
        spec.addOption(Options.flag("--calls", "Also answer for each call in a function's body."));
        spec.addOption(Options.flag("--explain", "Name the rule behind each place."));
        FunctionFilter.declare(spec);
        spec.addOption(Options.format(FORMATS));
        spec.addOption(
                Options.dialect("--dialect", "The dialect of bitcode that abikit did not write (default: stock)."));
        TargetOptions.declare(spec);
    }

    @Override
    public int run(ParseResult options, Console console) {
        InputOptions.require(options);
        Report report = report(options, console);
        TargetOptions targets = new TargetOptions(options, console);
        FunctionFilter filter = new FunctionFilter(options);
        Dialect dialect = Options.getDialect(options, "--dialect");
        Detail detail = options.hasMatchedOption("--calls") ? Detail.CALLS : Detail.DECLARATIONS;
        int status = InputOptions.forEach(options, console, source -> {
            IrModule module = Inputs.readModule(source, detail, dialect);
            module.warnings().forEach(console::report);
            TargetSpec spec = targets.requireSpec(source, module.triple());
            ModuleAssigner assigner = targets.targets().assigner(module, spec);
            report.beginInput(source.name(), spec);
            boolean complete = module.warnings().isEmpty();
            List<IrFunction> functions = module.functions();
            for (int i = 0; i < functions.size(); i++) {
                console.progress(source.name(), i, functions.size());
                if (!functions.get(i).isIntrinsic()
                        && filter.accepts(functions.get(i).name())) {
                    FunctionAnswer answer = assigner.assign(functions.get(i));
                    report.add(answer);
                    complete &= answer.isComplete();
                }
            }
            report.endInput();
            return complete;
        });
        report.end();
        return Math.max(status, filter.finish(console));
    }

    private static Report report(ParseResult options, Console console) {
        boolean explain = options.hasMatchedOption("--explain");
        return switch (Options.getFormat(options, FORMATS)) {
            case "golden" -> answer -> console.print(GoldenAssignments.print(answer));
            case "json" -> new JsonReport(console, explain);
            default -> new TableReport(console, explain, InputOptions.count(options) > 1);
        };
    }
}
