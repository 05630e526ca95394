package dev.abikit.suite.bits;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.abikit.suite.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The cases in which LLVM's tracker is wrong or crashes. The header of each file explains its answer. */
class BitCasesTest {
    private static final Path CASES = Cli.RESOURCES.resolve("cases/bits");

    private static final Map<String, List<String>> ANSWERS = Map.ofEntries(
            answer("add-to-pc", "%0 32 1*1 0*1 ?*30"),
            answer("demoted-return", "%0 32 ?*32", "%1 32 ?*32", "%2 32 ?*8 0*24"),
            answer("frame-offset", "%0 32 0*3 ?*29", "%1 32 ?*32", "%2 32 0*2 1*1 ?*29"),
            answer("high-half-store", "%2 64 %0[48..63] 0*48", "%3 32 %0[48..63] 0*16"),
            answer("immediate-out-of-range", "%1 32 ?*32"),
            answer("implicit-def-read-twice", "%1 32 ?*8 0*24", "%2 32 ?*8 0*24", "%3 32 ?*8 0*24"),
            answer("landing-pad", "%0 32 1*1 0*31"),
            answer("narrowing-copy", "%1 32 ?*32"),
            answer("non-immediate-operand", "%1 32 0*2 1*1 ?*29", "%2 32 ?*32"),
            answer("pair-subclass", "%0 64 ?*64", "%1 32 %0[32..63]"),
            answer("physical-xor", "%0 32 ?*32"),
            // More than the header asks for: a comparison sets all eight bits alike, and so does its complement.
            answer("predicate-width", "%1 32 1*8 0*24", "%4 8 ?*1 %4[0]*7", "%5 32 %4[0]*8 0*24"),
            answer("previous-iteration", "%1 32 ?*32", "%3 32 ?*32"),
            answer(
                    "vectors-and-new-jumps",
                    "%2 2048 %1[0..1023] %0[0..1023]",
                    "%3 1024 %0[0..1023]",
                    "unreached bb.2"));

    static List<String> files() throws IOException {
        try (Stream<Path> files = Files.list(CASES)) {
            List<String> names =
                    files.map(file -> file.getFileName().toString()).sorted().toList();
            assertEquals(List.copyOf(new TreeSet<>(ANSWERS.keySet())), names);
            return names;
        }
    }

    @ParameterizedTest
    @MethodSource("files")
    void givesTheRightAnswer(String file) {
        String listing = Cli.run(
                        "bits", "--format", "golden", CASES.resolve(file).toString())
                .success();
        List<String> expected = ANSWERS.get(file);
        assertTrue(listing.lines().toList().containsAll(expected), listing);
        assertTrue(listing.lines().filter(line -> line.startsWith("unreached")).allMatch(expected::contains), listing);
    }

    private static Map.Entry<String, List<String>> answer(String name, String... lines) {
        return Map.entry(name + ".mir", List.of(lines));
    }
}
