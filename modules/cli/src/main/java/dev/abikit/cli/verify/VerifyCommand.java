package dev.abikit.cli.verify;

import dev.abikit.cli.shell.Command;
import dev.abikit.cli.shell.Console;
import dev.abikit.cli.shell.Options;
import dev.abikit.cli.shell.Status;
import dev.abikit.cli.shell.TargetOptions;
import dev.abikit.cli.shell.Text;
import dev.abikit.cli.shell.UsageException;
import dev.abikit.conformance.Conformance;
import dev.abikit.conformance.Result;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** {@code abikit verify}: the conformance checks, with no build tool. */
public final class VerifyCommand implements Command {
    private static final String SEED = "--seed";

    @Override
    public String name() {
        return "verify";
    }

    @Override
    public String summary() {
        return "Check targets against golden tables and the conformance laws.";
    }

    @Override
    public List<String> examples() {
        return List.of("verify --module-path toy.jar tables", "verify tables --seed 7");
    }

    @Override
    public void declare(CommandSpec spec) {
        spec.addPositional(PositionalParamSpec.builder()
                .type(Path.class)
                .index("0")
                .required(true)
                .paramLabel("DIR")
                .description("A folder of tables. The laws are checked on each target that they use.")
                .build());
        spec.addOption(Options.value(SEED, "NUMBER", "Draw other signatures for the laws."));
        TargetOptions.declareModulePath(spec);
    }

    @Override
    public int run(ParseResult options, Console console) {
        long seed = seed(options);
        List<Result> results = new Conformance(new TargetOptions(options, console).targets(), seed)
                .check(options.matchedPositionalValue(0, Path.of("")));
        int passed = 0;
        for (Result result : results) {
            console.line((result.passed() ? "ok    " : "FAIL  ") + Text.visible(result.name()) + counts(result));
            result.report().lines().forEach(line -> console.line("      " + Text.visible(line)));
            passed += result.passed() ? 1 : 0;
        }
        console.line(passed + " of " + results.size() + " checks pass");
        return passed == results.size() ? Status.SUCCESS : Status.BAD_INPUT;
    }

    private static long seed(ParseResult options) {
        String text = StringUtils.defaultIfEmpty(Options.get(options, SEED), Long.toString(Conformance.DEFAULT_SEED));
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException wrong) {
            throw new UsageException(SEED + " takes a number, not '" + text + "'");
        }
    }

    private static String counts(Result result) {
        if (result.cases() == 0) {
            return "";
        }
        return " (" + result.cases() + (result.cases() == 1 ? " case" : " cases")
                + (result.excused() == 0 ? "" : ", " + result.excused() + " excused")
                + (result.passed() ? "" : ", " + result.failures().size() + " failed") + ")";
    }
}
