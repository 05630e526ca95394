package dev.abikit.distribution;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packed image, as a user unpacks it somewhere else. */
class ImageTest {
    private static final long LARGEST_BYTES = 65L << 20;
    private static final String SIGNATURE = "declare void @f(i32)";
    private static final String ANSWER = "function @f\n  arg 0 i32 i32 full A0\n  stack 16\n";

    private static Path folder;
    private static Path image;
    private static Path abikit;

    @BeforeAll
    static void unpackToAPathWithASpace(@TempDir Path scratch) throws Exception {
        folder = scratch;
        image = Files.move(Run.unpackImage(scratch), scratch.resolve("my tools"));
        abikit = image.resolve("bin/abikit");
    }

    private static String assign(Map<String, String> environment, Path launcher) throws Exception {
        return Run.with(environment, folder, launcher, "assign", "--target=mips", "--format=golden", "-e", SIGNATURE)
                .success();
    }

    @Test
    void holdsNoJdkModuleButTheBase() throws Exception {
        assertEquals(
                List.of("java.base"),
                Run.in(folder, image.resolve("bin/java"), "--list-modules")
                        .success()
                        .lines()
                        .filter(module -> module.startsWith("java.") || module.startsWith("jdk."))
                        .map(module -> module.replaceFirst("@.*", ""))
                        .toList());
    }

    @Test
    void isSmall() throws Exception {
        try (Stream<Path> files = Files.walk(image)) {
            long bytes = files.mapToLong(file -> file.toFile().length()).sum();
            assertTrue(bytes <= LARGEST_BYTES, bytes + " bytes");
        }
    }

    @Test
    void runsWithNoJavaInstalled() throws Exception {
        assertEquals(ANSWER, assign(Map.of("PATH", "/nowhere", "JAVA_HOME", "/nowhere"), abikit));
    }

    @Test
    void takesACollectorOrHeapSizeFromTheEnvironment() throws Exception {
        for (String variable : List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS", "ABIKIT_OPTS")) {
            for (String option : List.of("-XX:+UseG1GC", "-XX:+UseParallelGC", "-Xmx16m", "-Xms8m")) {
                Run run = Run.with(
                        Map.of(variable, option), folder, abikit, "-t", "mips", "--format=golden", "-e", SIGNATURE);
                assertEquals(ANSWER, run.out(), run.err());
                assertTrue(run.err().lines().allMatch(line -> line.contains("Picked up")), run.err());
            }
        }
    }

    @Test
    void runsThroughAChainOfLinks() throws Exception {
        Path relative = Files.createSymbolicLink(folder.resolve("relative"), folder.relativize(abikit));
        Path absolute = Files.createSymbolicLink(
                Files.createDirectory(folder.resolve("bin")).resolve("abikit"), relative);
        assertEquals(ANSWER, assign(Map.of(), absolute));
    }

    @Test
    void takesItsOwnClassesFromTheArchive() throws Exception {
        List<String> ours = assign(Map.of("ABIKIT_OPTS", "-Xshare:on -Xlog:class+load"), abikit)
                .lines()
                .filter(line -> line.contains("] dev.abikit."))
                .toList();
        assertTrue(ours.size() > 1);
        assertEquals(
                List.of(),
                ours.stream()
                        .filter(line -> !line.endsWith("shared objects file"))
                        .toList());
    }

    @Test
    void answersWithoutLinkingALambdaOrARecordMethod() throws Exception {
        assertEquals(
                List.of(),
                assign(Map.of("ABIKIT_OPTS", "-Xlog:class+load"), abikit)
                        .lines()
                        .filter(line -> line.contains("$$Lambda") || line.contains(".ObjectMethods "))
                        .toList());
    }

    @Test
    void neitherResolvesModulesNorVerifiesPicocliAtItsStart() throws Exception {
        String log = assign(Map.of("ABIKIT_OPTS", "-Xlog:class+load,class+init"), abikit);
        assertTrue(log.contains("picocli.CommandLine source: shared objects file"));
        assertEquals(
                List.of(),
                log.lines()
                        .filter(line -> line.contains("verification for: picocli")
                                || line.contains("java.lang.module.Resolver "))
                        .toList());
    }

    @Test
    void opensAFileWithAnyNameInAnyLocale() throws Exception {
        String script = "name=$(printf 'caf\\303\\251.ll'); echo \"$1\" >$name; \"$0\" assign --target=mips"
                + " --format=golden $name; rm $name";
        for (String locale : List.of("C", "tr_TR.UTF-8")) {
            Run run = Run.with(Map.of("LC_ALL", locale), folder, "sh", "-c", script, abikit, SIGNATURE);
            assertEquals(ANSWER, run.out(), run.err());
        }
    }

    @Test
    void knowsItsVersion() throws Exception {
        assertEquals(
                "abikit " + System.getProperty("abikit.version") + "\n",
                Run.in(folder, abikit, "--version").success());
    }

    @Test
    void completesCommandsAndOptionsInBash() throws Exception {
        String script = "source \"$0\"; try() { COMP_WORDS=(abikit \"$@\"); COMP_CWORD=$#; COMP_LINE=\"abikit $*\";"
                + " _complete_abikit; echo \"${COMPREPLY[@]}\"; }; try ass; try assign --expl";
        Path completion = image.resolve("share/bash-completion/completions/abikit");
        assertEquals(
                "assign\n--explain\n",
                Run.in(folder, "bash", "-c", script, completion).out());
    }

    @Test
    void hasAWindowsLauncher() throws Exception {
        assertTrue(Files.readString(image.resolve("bin/abikit.cmd")).startsWith("@echo off\r\n"));
    }
}
