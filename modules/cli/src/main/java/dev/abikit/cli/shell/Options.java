package dev.abikit.cli.shell;

import dev.abikit.core.attr.Dialect;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Declares and reads options of the usual shapes. Descriptions are format strings: write {@code %%} for a percent sign. */
public final class Options {
    private static final String FORMAT = "--format";
    private static final String JSON = "--json";

    private Options() {}

    /** An option with no value. */
    public static OptionSpec flag(String name, String description) {
        return OptionSpec.builder(name).description(description).build();
    }

    /** An option with one value. */
    public static OptionSpec value(String name, String label, String description) {
        return OptionSpec.builder(name)
                .type(String.class)
                .paramLabel(label)
                .description(description)
                .build();
    }

    /** An option that may be given many times. */
    public static OptionSpec values(String name, String label, String description) {
        return OptionSpec.builder(name)
                .type(String[].class)
                .paramLabel(label)
                .description(description)
                .build();
    }

    /** {@code --format}, whose first choice is the default. */
    public static OptionSpec format(List<String> choices) {
        return value(FORMAT, String.join("|", choices), "The form of the output (default: " + choices.get(0) + ").");
    }

    /** Adds {@code --json} to a command whose {@code --format} takes {@code json}. */
    public static void declareJsonIfOffered(CommandSpec spec) {
        OptionSpec format = spec.optionsMap().get(FORMAT);
        if (format != null && format.paramLabel().contains("json")) {
            spec.addOption(flag(JSON, "The same as --format json."));
        }
    }

    /** An option that names a dialect of {@code hwreg}. */
    public static OptionSpec dialect(String name, String description) {
        return value(name, "stock|hwreg", description);
    }

    /** The dialect that an option names, the stock one by default. */
    public static Dialect getDialect(ParseResult options, String name) {
        return getChoice(options, name, List.of("stock", "hwreg")).equals("stock") ? Dialect.STOCK : Dialect.HWREG;
    }

    /** The value of an option, or the empty string. */
    public static String get(ParseResult options, String name) {
        return options.matchedOptionValue(name, "");
    }

    /** The values of a repeatable option. */
    public static List<String> getAll(ParseResult options, String name) {
        return List.of(options.matchedOptionValue(name, new String[0]));
    }

    /** The value of {@code --format}. */
    public static String getFormat(ParseResult options, List<String> choices) {
        String chosen = getChoice(options, FORMAT, choices);
        if (!options.hasMatchedOption(JSON)) {
            return chosen;
        } else if (options.hasMatchedOption(FORMAT) && !chosen.equals("json")) {
            throw new UsageException(JSON + " contradicts " + FORMAT + " " + chosen);
        }
        return "json";
    }

    /** The value of an option that takes one of some words, the first by default. */
    public static String getChoice(ParseResult options, String name, List<String> choices) {
        String chosen = options.matchedOptionValue(name, choices.get(0));
        if (!choices.contains(chosen)) {
            throw new UsageException(name + " takes " + String.join(", ", choices) + ", not '" + chosen + "'");
        }
        return chosen;
    }
}
