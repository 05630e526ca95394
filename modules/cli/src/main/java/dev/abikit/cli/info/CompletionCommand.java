package dev.abikit.cli.info;

import dev.abikit.cli.shell.Command;
import dev.abikit.cli.shell.Console;
import dev.abikit.cli.shell.Status;
import java.util.List;
import java.util.function.Supplier;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code abikit completion}: a script that teaches a shell the commands and their options. */
public final class CompletionCommand implements Command {
    private final Supplier<CommandLine> wholeParser;

    /** A command that describes the given parser, in which every command is declared. */
    public CompletionCommand(Supplier<CommandLine> wholeParser) {
        this.wholeParser = wholeParser;
    }

    @Override
    public String name() {
        return "completion";
    }

    @Override
    public String summary() {
        return "Print a completion script for Bash and Zsh.";
    }

    @Override
    public List<String> examples() {
        return List.of("completion > ~/.abikit-completion.sh && source ~/.abikit-completion.sh");
    }

    @Override
    public void declare(CommandSpec spec) {
        // It has no options of its own.
    }

    @Override
    public int run(ParseResult options, Console console) {
        console.print(AutoComplete.bash("abikit", wholeParser.get()));
        return Status.SUCCESS;
    }
}
