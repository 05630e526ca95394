package dev.abikit.suite.c;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.abikit.suite.Cli;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Declarations that release 0.1.0 refused or got wrong. The places are those of the compilers' code for MIPS. */
class DeclarationFaultsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pragma-gcc-optimize-short-enums | assign                  | unsupported a change of the ABI by optimize(short-enums)
            pragma-off-clears-another       | assign --compiler clang | arg 1 0..3 $a1:0
            typeof-cast-alignment           | assign                  | arg 1 0..3 $a2:0
            c23-attributes                  | assign                  | arg 1 0..3 $a1:0
            c23-attributes                  | layout                  | type struct wire size 3 align 1
            atomic-struct                   | assign                  | arg 1 0..3 $a2:0
            atomic-struct                   | layout                  | type struct slot size 8 align 4 ~   .k 0 8 ~   .v 32 32
            ms-struct                       | layout                  | type struct flags size 2 align 2
            ms-struct                       | layout --compiler clang | type struct flags size 6 align 2
            ms-struct                       | assign --compiler clang | arg 1 0..3 $a2:0
            short-enums                     | layout -fshort-enums    | type struct pin size 3 align 1
            short-enums                     | assign -fshort-enums    | arg 1 0..3 $a1:0
            knr-implicit-int                | assign                  | function f ~   arg 0 0..3 $a0:0 ~   ret 0..3 $v0:0
            knr-implicit-int                | assign                  | function g ~   arg 0 0..3 $a0:0 ~   ret 0..3 $v0:0
            eabi                            | assign --abi eabi       | $a0:0 ~   arg 1 0..3 $f12:0 ~   arg 2 0..3 $a1:0
            eabi                            | assign --abi eabi       | $a2:0 ~   arg 4 0..3 $a3:0 ~   arg 5 0..3 $t0:0
            """)
    void theAnswerIsTheCompilers(String name, String command, String lines) {
        String file = Cli.RESOURCES.resolve("cases/declarations/" + name + ".c").toString();
        Cli run = Cli.run(ArrayUtils.addAll(command.split(" "), file, "--target", "mips", "--format", "golden"));
        assertTrue(run.out().contains(lines.replace(" ~ ", "\n")), run.out() + run.err());
    }

    @Test
    void longDoubleIsDoubleOnFreeBsd() {
        String file = Cli.RESOURCES
                .resolve("cases/declarations/freebsd-long-double.c")
                .toString();
        String out = Cli.run("assign", file, "--target=mips64-unknown-freebsd", "--compiler=clang", "--format=golden")
                .success();
        assertTrue(out.contains("arg 1 0..7 $a1:0\n  arg 2 "), out);
    }
}
