package dev.abikit.distribution;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The Java in the manual, compiled and run against the packaged jars. */
class ManualCodeTest {
    private static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    private static final Path DOCS = ROOT.resolve("docs");
    private static final String JARS = Run.MODULES + File.pathSeparator + Run.TARGETS;
    private static final String CLASS_PATH = Run.MODULES.resolve("*") + File.pathSeparator + Run.TARGETS.resolve("*");
    /** A block of Java, and the block of text after it, if there is one, that shows what it prints. */
    private static final Pattern EXAMPLE = Pattern.compile("```java\n([^`]*)```(?:\n\n```text\n([^`]*)```)?");

    private static final String COMMON_IMPORTS =
            "import dev.abikit.spi.Targets; import dev.abikit.core.target.TargetSpec;"
                    + "import dev.abikit.formats.source.Source; import java.nio.file.Path;";

    @TempDir
    Path scratch;

    private static List<MatchResult> examples(String page) throws IOException {
        return EXAMPLE.matcher(Files.readString(DOCS.resolve(page))).results().toList();
    }

    private static List<String> sources(String folder) throws IOException {
        try (Stream<Path> files = Files.walk(DOCS.resolve(folder))) {
            return files.map(Path::toString)
                    .filter(file -> file.endsWith(".java"))
                    .toList();
        }
    }

    private static void assertQuotes(String folder, String excerpt) throws IOException {
        StringBuilder all = new StringBuilder();
        for (String source : sources(folder)) {
            all.append(Files.readString(Path.of(source)));
        }
        assertTrue(all.toString().replaceAll("\\s", "").contains(excerpt.replaceAll("\\s", "")), excerpt);
    }

    private Path compile(String folder) throws Exception {
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-p", JARS, "-d", scratch.toString()));
        arguments.addAll(sources(folder));
        JdkTool.run("javac", arguments.toArray(String[]::new));
        return scratch;
    }

    @Test
    void theExampleRunsOnTheModulePathAndOnTheClassPath() throws Exception {
        String expected = "$a2\n16\n"; // O32 skips $a1 for a double, and the next argument follows the reserved bytes.
        String classes = compile("examples/library/src") + File.pathSeparator;
        String main = "org.example.app.Example";

        assertEquals(
                expected,
                Run.in(ROOT, Run.JAVA, "-p", classes + JARS, "-m", "org.example.app/" + main)
                        .success());
        assertEquals(
                expected,
                Run.in(ROOT, Run.JAVA, "-cp", classes + CLASS_PATH, main).success());
    }

    static Stream<Arguments> fragments() throws IOException {
        return examples("library.md").stream().map(shown -> Arguments.of(shown.group(1), shown.group(2)));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("fragments")
    void aFragmentPrintsWhatThePageShows(String fragment, String output) throws Exception {
        String[] importsAndBody = fragment.split("\n\n", 2);
        Path classes = PluginJar.compile(
                        scratch,
                        "fragment",
                        "requires dev.abikit.formats; requires dev.abikit.conformance;",
                        COMMON_IMPORTS + importsAndBody[0]
                                + "public class Main { public static void main(String[] args) {\n" + importsAndBody[1]
                                + "}}")
                .classes();
        assertEquals(
                output,
                Run.in(ROOT, Run.JAVA, "-cp", classes + File.pathSeparator + CLASS_PATH, "fragment.Main")
                        .success());
    }

    @Test
    void theGuideQuotesTheArchetype() throws Exception {
        List<MatchResult> excerpts = examples("writing-a-target.md");
        assertFalse(excerpts.isEmpty());
        for (MatchResult excerpt : excerpts) {
            assertQuotes("../distribution/archetype/src/main/resources/archetype-resources/src", excerpt.group(1));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"java.md", "../README.md"})
    void theBindingCheckIsThatOfTheExampleProject(String page) throws Exception {
        assertQuotes("examples/bindings/src/test", examples(page).get(0).group(1));
    }

    @Test
    void lanaiPassesVerify() throws Exception {
        Path tables = DOCS.resolve("examples/lanai/src/test/resources/tables");
        String out = Run.in(ROOT, Run.ABIKIT, "verify", "--module-path", compile("examples/lanai/src/main"), tables)
                .success();
        assertTrue(out.contains("ok    basics.golden") && out.contains("ok    lanai law"), out);
    }
}
