package dev.abikit.suite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.abikit.spi.Targets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The manual stays true. In a {@code console} block, each {@code $ abikit} command must print the lines that follow it,
 * standard error last. A line of three dots stands for any lines.
 */
class ManualTest {
    private static final Pattern BLOCK = Pattern.compile("```console\n(.*?)```", Pattern.DOTALL);
    private static final Pattern COMMAND = Pattern.compile(
            "^\\$ (?:\\./)?abikit ((?:'[^']*'|\\\\\n|[^'\n])*)\n((?:(?!\\$ ).*\n)*)", Pattern.MULTILINE);
    private static final Pattern WORD = Pattern.compile("'([^']*)'|([^\\s\\\\]+)");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]*))?\\)");

    private static final String README_HOST = "x86_64-unknown-linux-gnu";

    record Example(String page, String command, String output) {
        @Override
        public String toString() {
            return page + ": " + command;
        }
    }

    private static boolean isReadmeHost() {
        Targets targets = Targets.load();
        return targets.hostTriple().equals(Optional.of(README_HOST))
                && targets.placer(README_HOST).dataModel().release().id().equals("gcc-12");
    }

    static List<Path> pages() throws IOException {
        try (Stream<Path> files = Files.list(Cli.ROOT.resolve("docs"))) {
            return Stream.concat(
                            Stream.of(Cli.ROOT.resolve("README.md")),
                            files.filter(file -> file.toString().endsWith(".md"))
                                    .sorted())
                    .toList();
        }
    }

    static List<Example> examples() throws IOException {
        List<Example> examples = new ArrayList<>();
        for (Path page : pages()) {
            for (MatchResult block :
                    BLOCK.matcher(Files.readString(page)).results().toList()) {
                COMMAND.matcher(block.group(1))
                        .results()
                        .forEach(run ->
                                examples.add(new Example(page.getFileName().toString(), run.group(1), run.group(2))));
            }
        }
        return examples;
    }

    @ParameterizedTest
    @MethodSource("examples")
    void anExamplePrintsWhatThePageShows(Example example) {
        String[] arguments = WORD.matcher(example.command())
                .results()
                .map(word -> word.group(1) != null ? word.group(1) : word.group(2))
                .map(word -> word.startsWith("docs/") ? Cli.ROOT.resolve(word).toString() : word)
                .toArray(String[]::new);
        assumeTrue(
                !example.page().equals("README.md") || !example.output().contains(README_HOST) || isReadmeHost(),
                "the first command answers for the machine that runs it");
        Cli run = Cli.run(arguments);
        String printed = (run.out() + run.err()).replace(Cli.ROOT + "/", "");
        String shown = example.output()
                .stripTrailing()
                .lines()
                .map(line -> line.strip().equals("...") ? ".*?" : Pattern.quote(line + "\n"))
                .collect(Collectors.joining());
        if (!Pattern.compile(shown, Pattern.DOTALL).matcher(printed).matches()) {
            assertEquals(example.output(), printed);
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsSomewhere(Path page) throws IOException {
        Matcher link = LINK.matcher(Files.readString(page).replaceAll("(?s)```.*?```|`[^`\n]*`", ""));
        while (link.find()) {
            Path destination = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertTrue(Files.exists(destination), link.group());
            assertTrue(link.group(2) == null || anchors(destination).contains(link.group(2)), link.group());
        }
    }

    /** The names that GitHub gives to a page's headings. */
    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(line -> line.replaceAll("[^\\w -]", "")
                        .strip()
                        .replace(' ', '-')
                        .toLowerCase(Locale.ROOT))
                .toList();
    }
}
