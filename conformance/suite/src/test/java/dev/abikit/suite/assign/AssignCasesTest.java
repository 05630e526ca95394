package dev.abikit.suite.assign;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.abikit.suite.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each case is a corner of a convention, beside the table that LLVM 22 gives for it. */
class AssignCasesTest {
    static List<Path> cases() throws IOException {
        try (Stream<Path> files = Files.list(Cli.RESOURCES.resolve("cases/assign"))) {
            return files.filter(file -> file.toString().endsWith(".ll"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void matchesLlvm(Path input) throws IOException {
        String expected = Files.readString(Path.of(input.toString().replace(".ll", ".golden")));
        assertEquals(
                expected,
                Cli.run("assign", "--calls", "--format", "golden", input.toString())
                        .success());
    }

    /** The registers are those that {@code llc-19} lists as live-in. LLVM 22 has no NaCl. */
    @Test
    void naclKeepsThreeRegistersFromFastcc() {
        String declaration = "declare fastcc void @f(i32" + ", i32".repeat(12) + ")";
        List<String> places = Cli.run(
                        "assign", "--target", "mipsel-none-nacl-gnu", "--format", "golden", "-e", declaration)
                .success()
                .lines()
                .filter(line -> line.contains("arg"))
                .map(line -> line.substring(line.lastIndexOf(' ') + 1))
                .toList();
        assertEquals("A0 A1 A2 A3 T0 T1 T2 T3 T4 T5 V1 stack+0 stack+4", String.join(" ", places));
    }

    /** LLVM aborts here. MSA changes no other argument, so the table is LLVM's for the same CPU without it. */
    @Test
    void halfWithMsaIsPassedAsWithout() {
        assertEquals(
                "function @f\n  arg 0 i32 i32 full A0\n  ret i32 i32 full V0\n  stack 16\n",
                Cli.run(
                                "assign",
                                "--target=mips",
                                "--cpu=mips32r5",
                                "--features=+fp64,+msa",
                                "--format=golden",
                                "-e",
                                "declare half @f(half)")
                        .success());
    }

    /** O32 has 32-bit registers whatever the CPU, where LLVM would use the CPU's 64-bit ones. */
    @Test
    void o32OnA64BitCpuStillSplitsALongLong() {
        assertEquals(
                "function @f\n  arg 0 i32 i32 full A0\n  arg 0 i32 i32 full A1\n  stack 16\n",
                Cli.run(
                                "assign",
                                "--target=mips64",
                                "--abi=o32",
                                "--cpu=mips64r2",
                                "--format=golden",
                                "-e",
                                "declare void @f(i64)")
                        .success());
    }
}
