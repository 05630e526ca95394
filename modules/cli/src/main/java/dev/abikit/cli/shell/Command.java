package dev.abikit.cli.shell;

import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** One subcommand. Constructing it must cost nothing. */
public interface Command {
    /** The word that selects it. */
    String name();

    /** One sentence for the help. */
    String summary();

    /** Command lines with which its help ends, each without the word {@code abikit}. */
    default List<String> examples() {
        return List.of(name());
    }

    /** Adds its options and parameters. */
    void declare(CommandSpec spec);

    /** Runs it and returns a {@link Status}. Bad input and wrong usage may also be thrown. */
    int run(ParseResult options, Console console);
}
