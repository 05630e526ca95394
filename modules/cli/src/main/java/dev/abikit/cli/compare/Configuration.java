package dev.abikit.cli.compare;

import dev.abikit.cli.assign.CompilerOption;
import dev.abikit.cli.shell.Options;
import dev.abikit.cli.shell.TargetOptions;
import dev.abikit.core.attr.Attributes;
import dev.abikit.core.cc.Abi;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.core.target.Triple;
import dev.abikit.spi.Targets;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** One side of a comparison. */
record Configuration(TargetSpec spec, Optional<CCompiler> compiler) {
    /** The options that describe the second side. Each replaces one setting of the first. */
    static final List<String> OPTIONS =
            List.of("--vs-compiler", "--vs-target", "--vs-abi", "--vs-cpu", "--vs-features");

    static void declareSecond(CommandSpec spec) {
        CompilerOption.declare(spec, "--vs-compiler", "The compiler of the second configuration.");
        spec.addOption(Options.value("--vs-target", "TRIPLE", "Its target, as for the other byte order."));
        spec.addOption(Options.value("--vs-abi", "NAME", "Its ABI."));
        spec.addOption(Options.value("--vs-cpu", "NAME", "Its CPU."));
        spec.addOption(Options.value("--vs-features", "LIST", "Its features."));
    }

    /** This configuration, as the {@link #OPTIONS} change it. */
    Configuration second(ParseResult options, TargetOptions targets) {
        TargetSpec other = new TargetSpec(
                new Triple(
                        options.matchedOptionValue("--vs-target", spec.triple().text())),
                options.matchedOptionValue("--vs-abi", spec.abi()),
                options.matchedOptionValue("--vs-cpu", spec.cpu()),
                options.matchedOptionValue("--vs-features", spec.features()));
        return new Configuration(
                targets.checked(other),
                CompilerOption.get(options, "--vs-compiler").or(() -> compiler));
    }

    /** The settings that the other side does not share, as the heading of a column. */
    String heading(Configuration other) {
        StringJoiner heading = new StringJoiner(" ").setEmptyValue("default");
        List<String> own = settings();
        List<String> others = other.settings();
        for (int i = 0; i < own.size(); i++) {
            if (!own.get(i).isEmpty() && !own.get(i).equals(others.get(i))) {
                heading.add(own.get(i));
            }
        }
        return heading.toString();
    }

    private List<String> settings() {
        return List.of(
                spec.triple().text(),
                spec.abi(),
                spec.cpu(),
                spec.features(),
                compiler.map(CCompiler::title).orElse(""));
    }

    /** Here the options override a function's own CPU and features. Otherwise compiled code would never differ. */
    Abi abiOf(Attributes function, Targets targets) {
        TargetSpec own = targets.provider(spec.triple()).specFor(spec, function);
        own = spec.cpu().isEmpty() ? own : own.withCpu(spec.cpu());
        return targets.target(own.withFeatures(own.features() + "," + spec.features()))
                .abi();
    }
}
