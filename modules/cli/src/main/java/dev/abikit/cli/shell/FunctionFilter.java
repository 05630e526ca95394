package dev.abikit.cli.shell;

import dev.abikit.core.type.Name;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code --function}: which functions to answer for. */
public final class FunctionFilter {
    private static final String OPTION = "--function";

    private final List<String> wanted;
    private final Set<String> found = new HashSet<>();

    public FunctionFilter(ParseResult options) {
        this.wanted = Options.getAll(options, OPTION);
    }

    /** Adds the option. */
    public static void declare(CommandSpec spec) {
        spec.addOption(Options.values(OPTION, "NAME", "Answer for this function only. May be repeated."));
    }

    /** Whether to answer for a function. The user may write its name plainly or as in LLVM text. */
    public boolean accepts(Name name) {
        boolean accepted = wanted.isEmpty();
        for (String spelling : wanted) {
            if (spelling.equals(name.text()) || spelling.equals("@" + name)) {
                found.add(spelling);
                accepted = true;
            }
        }
        return accepted;
    }

    /** Reports each name that no input had, and returns the {@link Status}. */
    public int finish(Console console) {
        for (String spelling : wanted) {
            if (!found.contains(spelling)) {
                console.error("there is no function named '" + spelling + "'");
            }
        }
        return found.containsAll(wanted) ? Status.SUCCESS : Status.BAD_INPUT;
    }
}
