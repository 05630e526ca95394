package dev.abikit.cli.assign;

import dev.abikit.cli.shell.Options;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.spi.Targets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** An option that chooses whose C to follow. */
public final class CompilerOption {
    private static final List<String> CHOICES = List.of("gcc", "clang");

    private CompilerOption() {}

    /** Adds {@code --compiler}. */
    public static void declare(CommandSpec spec) {
        declare(spec, "--compiler", "Whose C to follow (default: the target's usual compiler).");
    }

    /** Adds such an option under another name. */
    public static void declare(CommandSpec spec, String name, String description) {
        spec.addOption(Options.value(name, String.join("|", CHOICES), description));
    }

    /** The compiler that it names, if it was given. */
    public static Optional<CCompiler> get(ParseResult options, String name) {
        return options.hasMatchedOption(name)
                ? Optional.of(CCompiler.valueOf(
                        Options.getChoice(options, name, CHOICES).toUpperCase(Locale.ROOT)))
                : Optional.empty();
    }

    /** A placer that follows the chosen compiler, or else the target's own. */
    public static CPlacer placer(Targets targets, TargetSpec spec, Optional<CCompiler> chosen) {
        return chosen.isPresent() ? targets.placer(spec, chosen.get()) : targets.placer(spec);
    }
}
