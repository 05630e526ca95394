package dev.abikit.cli.bits;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.abikit.cli.shell.Command;
import dev.abikit.cli.shell.Console;
import dev.abikit.cli.shell.FunctionFilter;
import dev.abikit.cli.shell.InputOptions;
import dev.abikit.cli.shell.Options;
import dev.abikit.cli.shell.TargetOptions;
import dev.abikit.cli.shell.UsageException;
import dev.abikit.core.diag.InputException;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.formats.Inputs;
import dev.abikit.formats.golden.GoldenBits;
import dev.abikit.formats.mir.MirFile;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code abikit bits}: what is known about each bit of each virtual register. */
public final class BitsCommand implements Command {
    private static final String FINDINGS = "--findings";
    private static final List<String> FORMATS = List.of("table", "json", "golden");

    @Override
    public String name() {
        return "bits";
    }

    @Override
    public String summary() {
        return "Show the known bits of every virtual register, and the blocks that cannot be reached.";
    }

    @Override
    public List<String> examples() {
        return List.of("bits program.mir --function main", "bits --findings *.mir", "bits program.c");
    }

    @Override
    public void declare(CommandSpec spec) {
        InputOptions.declareFiles(
                spec,
                "MIR in SSA form, as llc writes it before register allocation. For C or LLVM IR, the command that makes it is shown.");
        FunctionFilter.declare(spec);
        spec.addOption(Options.flag(FINDINGS, "Print only what could be simplified, one finding to a line."));
        spec.addOption(Options.format(FORMATS));
        TargetOptions.declare(spec);
    }

    @Override
    public int run(ParseResult options, Console console) {
        InputOptions.require(options);
        Report report = report(options, console);
        TargetOptions targets = new TargetOptions(options, console);
        FunctionFilter filter = new FunctionFilter(options);
        int status = InputOptions.forEach(options, console, source -> {
            MirFile file;
            try {
                file = Inputs.readMachineCode(source);
            } catch (InputException notMir) {
                for (String line : Recipe.of(source).orElseThrow(() -> notMir).lines(targets)) {
                    console.report(InputException.inFile(source.name(), line).diagnostic());
                }
                return false;
            }
            TargetSpec spec = targets.spec(file.triple())
                    .orElseGet(
                            () -> targets.requireSpec(source, targets.targets().onlyTripleWithBitEvaluator()));
            return new FileAnalysis(source.name(), targets.targets(), spec, report, console).answer(file, filter);
        });
        report.end();
        return Math.max(status, filter.finish(console));
    }

    private static Report report(ParseResult options, Console console) {
        String format = Options.getFormat(options, FORMATS);
        if (options.hasMatchedOption(FINDINGS)) {
            if (!format.equals("table")) {
                throw new UsageException(FINDINGS + " has a form of its own, and cannot be combined with " + format);
            }
            return new FindingsReport(console);
        }
        return switch (format) {
            case "golden" ->
                (input, code, bits) -> {
                    byte[] listing = GoldenBits.print(bits).getBytes(UTF_8);
                    return () -> console.write(listing);
                };
            case "json" -> new JsonReport(console);
            default -> new TableReport(console);
        };
    }
}
