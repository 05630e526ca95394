package dev.abikit.cli;

import dev.abikit.cli.shell.Command;
import dev.abikit.cli.shell.Options;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Builds picocli's parsers. That is much of a short run's time, so a run builds only the one for its command. */
final class Parsers {
    static final String STACK_TRACE = "--stack-trace";

    private Parsers() {}

    /** The parser of what follows a command's name. */
    static CommandLine of(Command command) {
        return parser(specOf(command, "abikit " + command.name()));
    }

    /** The parser of a whole command line. */
    static CommandLine of(List<Command> commands) {
        CommandSpec root = CommandSpec.create().name("abikit").addOption(help());
        root.addOption(OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Print the version.")
                .build());
        root.usageMessage()
                .description("Where each argument travels, and what is known about each bit of each register.");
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
        return spec.addOption(Options.flag(STACK_TRACE, "Show the stack trace of an internal error."))
                .addOption(help());
    }

    /** LLVM's names start with '@', which picocli would take for a file of arguments. */
    private static CommandLine parser(CommandSpec spec) {
        return new CommandLine(spec).setExpandAtFiles(false);
    }

    private static OptionSpec help() {
        return OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build();
    }
}
