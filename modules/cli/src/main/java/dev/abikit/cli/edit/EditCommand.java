package dev.abikit.cli.edit;

import dev.abikit.cli.shell.Command;
import dev.abikit.cli.shell.Console;
import dev.abikit.cli.shell.InputOptions;
import dev.abikit.cli.shell.Options;
import dev.abikit.cli.shell.TargetOptions;
import dev.abikit.cli.shell.UsageException;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code abikit edit}: changes attributes in bitcode, and keeps the rest. */
public final class EditCommand implements Command {
    static final String OUTPUT = "-o";
    static final String DIALECT = "--dialect";
    static final String INPUT_DIALECT = "--input-dialect";

    @Override
    public String name() {
        return "edit";
    }

    @Override
    public String summary() {
        return "Change attributes in bitcode, and keep everything else.";
    }

    @Override
    public List<String> examples() {
        return List.of(
                "edit in.bc -o out.bc --remove optnone --remove noinline",
                "edit in.bc -o in.bc --add '\"frame-pointer\"=\"all\"'",
                "edit in.bc -o out.bc --function f --slot 0 --add signext");
    }

    @Override
    public void declare(CommandSpec spec) {
        InputOptions.declareFiles(spec, "One file of bitcode.");
        spec.addOption(Options.value(OUTPUT, "FILE", "Write to this file, which may be the input."));
        Changes.declare(spec);
        spec.addOption(Options.values("--function", "NAME", "Change this function only. May be repeated."));
        spec.addOption(Options.dialect(DIALECT, "How to store a new hwreg (default: that of --input-dialect)."));
        spec.addOption(
                Options.dialect(INPUT_DIALECT, "The dialect of bitcode that abikit did not write (default: stock)."));
        TargetOptions.declare(spec);
    }

    @Override
    public int run(ParseResult options, Console console) {
        InputOptions.require(options);
        if (InputOptions.count(options) > 1) {
            throw new UsageException("edit takes one input");
        } else if (!options.hasMatchedOption(OUTPUT)) {
            throw new UsageException("edit needs " + OUTPUT + " FILE, which may name the input");
        }
        return InputOptions.forEach(options, console, new EditJob(options, console));
    }
}
