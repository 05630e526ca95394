package dev.abikit.cli;

import dev.abikit.cli.shell.Command;
import dev.abikit.cli.shell.Options;
import dev.abikit.cli.shell.UsageException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Builds picocli's parsers. That is much of a short run's time, so a run builds only the one for its command. */
final class Parsers {
    static final String STACK_TRACE = "--stack-trace";

    private Parsers() {}

    /** Parses what follows a command's name. */
    static ParseResult parse(Command command, String... arguments) {
        CommandSpec spec = specOf(command, "abikit " + command.name());
        ParseResult parsed = parser(spec).parseArgs(arguments);
        for (OptionSpec option : parsed.matchedOptions()) {
            for (String value : option.originalStringValues()) {
                if (spec.optionsMap().containsKey(value)) {
                    throw new UsageException(option.longestName() + " needs a value, but " + value + " follows it");
                }
            }
        }
        return parsed;
    }

    /** The parser of a whole command line. */
    static CommandLine of(List<Command> commands) {
        CommandSpec root = CommandSpec.create().name("abikit").addOption(help());
        root.addOption(OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Print the version.")
                .build());
        root.usageMessage()
                .description("Where each argument travels, and what is known about each bit of each register.")
                .footer(examples(List.of("-e 'long f(int, double)'", "program.bc --calls", "help assign")));
        for (Command command : commands) {
            root.addSubcommand(command.name(), specOf(command, command.name()));
        }
        return parser(root);
    }

    private static CommandSpec specOf(Command command, String name) {
        CommandSpec spec = CommandSpec.wrapWithoutInspection(command)
                .interpolateVariables(false)
                .name(name);
        spec.usageMessage().description(command.summary()).sortOptions(false).abbreviateSynopsis(true);
        command.declare(spec);
        Options.declareJsonIfOffered(spec);
        spec.usageMessage().footer(examples(command.examples()));
        return spec.addOption(Options.flag(STACK_TRACE, "Show the stack trace of an internal error."))
                .addOption(help());
    }

    private static String examples(List<String> lines) {
        return "%nExamples:%n    abikit " + String.join("\n    abikit ", lines).replace("%", "%%");
    }

    /**
     * LLVM's names start with '@', which picocli would take for a file of arguments. And it would take a value that
     * starts like an option, such as a feature that is switched off, for that option.
     */
    private static CommandLine parser(CommandSpec spec) {
        return new CommandLine(spec).setExpandAtFiles(false).setAllowOptionsAsOptionParameters(true);
    }

    private static OptionSpec help() {
        return OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build();
    }
}
