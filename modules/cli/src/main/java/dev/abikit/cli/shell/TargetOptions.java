package dev.abikit.cli.shell;

import dev.abikit.core.diag.InputException;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.core.target.Triple;
import dev.abikit.formats.source.Source;
import dev.abikit.spi.Targets;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** The options that choose a target, and the targets among which they choose. */
public final class TargetOptions {
    private final ParseResult options;
    private final Targets targets;

    /** Loads the targets. */
    public TargetOptions(ParseResult options, Console console) {
        this.options = options;
        this.targets = Targets.load();
    }

    /** Adds {@code --target}, {@code --abi}, {@code --cpu}, {@code --features} and {@code --module-path}. */
    public static void declare(CommandSpec spec) {
        spec.addOption(Options.value(
                "--target", "TRIPLE", "The target, instead of the input's own. Its first part is enough."));
        spec.addOption(Options.value("--abi", "NAME", "The ABI, instead of the triple's."));
        spec.addOption(Options.value("--cpu", "NAME", "The CPU of functions that name none."));
        spec.addOption(
                Options.value("--features", "LIST", "The features of functions that name none, as +one,-other."));
        declareModulePath(spec);
    }

    /** Adds {@code --module-path} alone. */
    public static void declareModulePath(CommandSpec spec) {
        spec.addOption(Options.values("--module-path", "PATH", "Jars or folders that hold more targets."));
    }

    /** Every target that was found. */
    public Targets targets() {
        return targets;
    }

    /** What the options ask for, with the input's triple unless they name one. Nothing if there is no triple at all. */
    public Optional<TargetSpec> spec(Optional<String> inputTriple) {
        String triple = options.matchedOptionValue("--target", inputTriple.orElse(""));
        if (triple.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new TargetSpec(
                new Triple(triple),
                Options.get(options, "--abi"),
                Options.get(options, "--cpu"),
                Options.get(options, "--features")));
    }

    /** The same for an input that cannot be answered without a target. */
    public TargetSpec requireSpec(Source source, Optional<String> inputTriple) {
        return spec(inputTriple)
                .orElseThrow(() -> InputException.inFile(
                        source.name(),
                        "the input names no target triple; choose one with --target (`abikit targets` lists them)"));
    }
}
