package dev.abikit.cli.verdict;

import dev.abikit.cli.assign.CompilerOption;
import dev.abikit.cli.shell.BinaryOptions;
import dev.abikit.cli.shell.CSourceOptions;
import dev.abikit.cli.shell.Command;
import dev.abikit.cli.shell.Console;
import dev.abikit.cli.shell.InputOptions;
import dev.abikit.cli.shell.Options;
import dev.abikit.cli.shell.TargetOptions;
import dev.abikit.cli.shell.UsageException;
import dev.abikit.core.api.Api;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.diag.InputException;
import dev.abikit.core.mismatch.Diff;
import dev.abikit.core.mismatch.Report;
import dev.abikit.core.target.Triple;
import dev.abikit.dwarf.Binary;
import dev.abikit.formats.c.options.Words;
import dev.abikit.spi.Targets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** {@code abikit diff}: whether a new version of a library breaks the programs that were built against the old one. */
public final class DiffCommand implements Command {
    private static final String OLD_FLAGS = "--old-flags";
    private static final String NEW_FLAGS = "--new-flags";

    @Override
    public String name() {
        return "diff";
    }

    @Override
    public String summary() {
        return "Say whether programs built against one version of a library work with another.";
    }

    @Override
    public List<String> examples() {
        return List.of(
                "diff old/api.h new/api.h",
                "diff old/libfoo.so new/libfoo.so",
                "diff old/include new/include -t TRIPLE -t OTHER --ignore '*_internal'");
    }

    @Override
    public void declare(CommandSpec spec) {
        spec.addPositional(PositionalParamSpec.builder()
                .type(String[].class)
                .arity("0..*")
                .paramLabel("OLD NEW")
                .hideParamSyntax(true)
                .description("The two versions: each a header, a folder of them, or an ELF file.")
                .build());
        spec.addOption(Options.format(Reports.FORMATS));
        Ignores.declare(spec);
        spec.addOption(Options.value(OLD_FLAGS, "OPTIONS", "More options for the old version's C, as '-I old/gen'."));
        spec.addOption(Options.value(NEW_FLAGS, "OPTIONS", "More options for the new version's C."));
        CompilerOption.declare(spec);
        TargetOptions.declareSeveral(spec);
        CSourceOptions.declare(spec);
        BinaryOptions.declare(spec);
        spec.usageMessage()
                .footer(
                        "%nExit status: 3 if something breaks, else 1 if something could not be read or judged, else 0.");
    }

    @Override
    public int run(ParseResult options, Console console) {
        List<String> files = InputOptions.files(options);
        if (files.size() != 2) {
            throw new UsageException("diff takes two inputs: the old version, then the new");
        }
        String format = Options.getFormat(options, Reports.FORMATS);
        TargetOptions targets = new TargetOptions(options, console);
        Sides sides = new Sides(options, console, targets.targets());
        Ignores ignores = new Ignores(options, console);

        boolean hasBinary = sides.binary(files.get(0)).isPresent()
                || sides.binary(files.get(1)).isPresent();
        List<Report> reports = hasBinary
                ? List.of(withBinary(options, sides, targets.targets(), ignores))
                : ofHeaders(options, sides, targets, ignores);
        Reports.print(name(), format, reports, sides.isComplete(), console);
        ignores.reportUnused(console);
        return Reports.status(reports, sides.isComplete());
    }

    private static List<Report> ofHeaders(ParseResult options, Sides sides, TargetOptions targets, Ignores ignores) {
        List<String> files = InputOptions.files(options);
        List<String> oldFlags = Words.split(Options.get(options, OLD_FLAGS));
        List<String> newFlags = Words.split(Options.get(options, NEW_FLAGS));
        List<CPlacer> platforms = targets.requireSpecs(Optional.empty()).stream()
                .map(spec -> CompilerOption.placer(targets.targets(), spec, CompilerOption.get(options, "--compiler")))
                .toList();
        for (CPlacer platform : platforms) {
            sides.expectLibrary(files.get(0), oldFlags, platform);
            sides.expectLibrary(files.get(1), newFlags, platform);
        }
        List<Report> reports = new ArrayList<>();
        for (CPlacer platform : platforms) {
            Api old = sides.library(files.get(0), oldFlags, platform);
            reports.add(Diff.of(old, sides.library(files.get(1), newFlags, platform), ignores));
        }
        return reports;
    }

    /** A binary names the platform. It has no macros, so a header's constants are left out of a comparison with one. */
    private static Report withBinary(ParseResult options, Sides sides, Targets targets, Ignores ignores) {
        List<String> files = InputOptions.files(options);
        Optional<Binary> old = sides.binary(files.get(0));
        Optional<Binary> current = sides.binary(files.get(1));
        if (old.isPresent() && current.isPresent()) {
            Triple before = old.get().platform().spec().triple();
            Triple after = current.get().platform().spec().triple();
            if (!targets.provider(before).equals(targets.provider(after))) {
                throw InputException.inFile(
                        files.get(1), "this file is for " + after + ", but " + files.get(0) + " is for " + before);
            }
            return Diff.of(old.get().exportsToUsersOf(old.get()), current.get().exportsToUsersOf(old.get()), ignores);
        }
        Api binary = old.or(() -> current).orElseThrow().exports();
        Api whole = sides.library(
                files.get(old.isPresent() ? 1 : 0),
                Words.split(Options.get(options, old.isPresent() ? NEW_FLAGS : OLD_FLAGS)),
                binary.platform());
        Api header = new Api(
                whole.platform(),
                whole.functions(),
                whole.variables(),
                List.of(),
                whole.types(),
                whole.typeLines(),
                whole.includedFiles(),
                whole.errors());
        return old.isPresent() ? Diff.of(binary, header, ignores) : Diff.of(header, binary, ignores);
    }
}
