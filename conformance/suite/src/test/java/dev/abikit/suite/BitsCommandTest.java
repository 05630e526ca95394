package dev.abikit.suite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.abikit.cli.Main;
import dev.abikit.cli.shell.Console;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BitsCommandTest {
    private static final String SHAPES = """
            name: shapes
            body: |
              bb.0:
                %0:intregs = COPY $r0
                %10:intregs = A2_sxtb %0
                %low:intregs = A2_zxtb %0
                %2:intregs = A2_andir killed %low, 255
                %3:intregs = S2_lsr_i_r %2, 8
                %4:doubleregs = A2_combinew %10, %2
                %5:predregs = C2_cmpeqi %3, 0
                J2_jumpt %5, %bb.2, implicit-def dead $pc
              bb.7:
                %6:intregs = A2_tfrsi 1
              bb.2:
                PS_jmpret $r31, implicit-def dead $pc
            """;

    @Test
    void theGoldenListingHasNumberedRegistersFirstAndLeavesOutWhatIsNeverRun() {
        assertEquals("""
                function shapes
                %0 32 ?*32
                %2 32 %0[0..7] 0*24
                %3 32 0*32
                %4 64 %0[0..7] 0*24 %0[0..7] %0[7]*24
                %5 8 1*8
                %10 32 %0[0..7] %0[7]*24
                %low 32 %0[0..7] 0*24
                unreached bb.7
                """, bits(SHAPES, "--format", "golden").success());
    }

    @Test
    void theTableDrawsEachResultAndEndsWithTheFindings() {
        assertEquals("""

                function shapes
                bb.0:
                  ........ ........ ........ ........   %0 = COPY $r0
                  ======== ======== ======== aaaaaaaa   %10 = A2_sxtb %0  ; a = %0[7:0]
                  00000000 00000000 00000000 aaaaaaaa   %low = A2_zxtb %0  ; a = %0[7:0]
                  00000000 00000000 00000000 aaaaaaaa ! %2 = A2_andir %low, 255  ; a = %0[7:0]
                  00000000 00000000 00000000 00000000 ! %3 = S2_lsr_i_r %2, 8  ; 0
                  ======== ======== ======== aaaaaaaa   %4 = A2_combinew %10, %2  ; a = %0[7:0] %0[7:0]
                  00000000 00000000 00000000 aaaaaaaa     %4[31:0]
                                             11111111 ! %5 = C2_cmpeqi %3, 0  ; 0xff (-1)
                                                      ! J2_jumpt %5, %bb.2
                bb.7: unreachable
                                                        %6 = A2_tfrsi 1
                bb.2:
                                                        PS_jmpret $r31

                findings in shapes
                  <stdin>:7   redundant    %2 always equals %low   %2 = A2_andir %low, 255
                  <stdin>:8   constant     %3 is always 0          %3 = S2_lsr_i_r %2, 8
                  <stdin>:10  constant     %5 is always 0xff (-1)  %5 = C2_cmpeqi %3, 0
                  <stdin>:11  decided      always jumps to bb.2    J2_jumpt %5, %bb.2
                  <stdin>:12  unreachable  bb.7 is never entered

                1 function: 2 constant results, 1 operation that changes nothing, 1 decided branch, 1 unreachable block.
                """, StringUtils.substringAfter(bits(SHAPES).success(), "\n"));
    }

    @Test
    void colourAddsNothingButEscapes() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Main.run(new Console(new ByteArrayInputStream(SHAPES.getBytes(UTF_8)), out, out, true), "bits", "-");
        String onTerminal = out.toString(UTF_8);

        assertEquals(StringUtils.isEmpty(System.getenv("NO_COLOR")), onTerminal.contains("\u001b[0;34m00000000"));
        assertEquals(bits(SHAPES).success(), onTerminal.replaceAll("\u001b\\[[0-9;]*m", ""));
    }

    @Test
    void functionsComeInTheFilesOrderAndABadOneStopsNoOther() {
        StringBuilder mir = new StringBuilder();
        StringBuilder expected = new StringBuilder();
        for (int i = 0; i < 200; i++) {
            String operand = i == 50 ? "%0" : "$r0";
            mir.append("---\nname: f" + i + "\nbody: |\n  bb.0:\n    %0:intregs = COPY " + operand + "\n");
            expected.append(i == 50 ? "" : "function f" + i + "\n%0 32 ?*32\n");
        }

        assertEquals(new Cli(1, expected.toString(), """
                <stdin>:255:5: not in SSA form: %0 may be read before it is defined
                    %0:intregs = COPY %0
                    ^
                """), bits(mir.toString(), "--format", "golden"));
    }

    @Test
    void functionSelectsWhatIsReadAtAll() {
        String mir = "name: broken\nbody: |\n  nonsense\n---\nname: fine\nbody: |\n  bb.0:\n";

        assertEquals(
                "function fine\n",
                bits(mir, "--function", "fine", "--format", "golden").success());
        assertEquals(new Cli(1, "", "abikit: there is no function named 'lost'\n"), bits(mir, "--function", "lost"));
    }

    @Test
    void aTargetWithNoEvaluatorSaysSo() {
        assertEquals(
                new Cli(1, "", "<stdin>: the target x86 has no bit evaluator\n"), bits(SHAPES, "--target", "x86_64"));
    }

    @Test
    void assignPointsToTheCommandForMir() {
        assertEquals(
                new Cli(1, "", "<stdin>: this is MIR, not LLVM IR; `abikit bits` reads it\n"),
                Cli.runWithInput(("# A comment\n" + SHAPES).getBytes(UTF_8), "assign", "-"));
    }

    @Test
    void aFunctionsOwnFeaturesSetItsVectorLength() {
        String function = "---\nname: NAME\nbody: |\n  bb.0:\n    %0:hvxvr = COPY $v0\n...\n";
        String mir = """
                --- |
                  define void @own() "target-features"="+hvxv68,+hvx-length64b" { ret void }
                  define void @other() { ret void }
                ...
                """ + function.replace("NAME", "own") + function.replace("NAME", "other");

        assertEquals(
                "function own\n%0 512 ?*512\nfunction other\n%0 1024 ?*1024\n",
                bits(mir, "--features", "+hvxv68,+hvx-length128b", "--format", "golden")
                        .success());
    }

    @ParameterizedTest
    @ValueSource(strings = {"table", "json", "golden"})
    void controlCharactersInNamesStayText(String format) {
        String mir = "name: \"a\\e[2Jb\\nc\"\nbody: |\n  bb.0:\n    J2_call &\"x\u001by\", @\"z\u0007\"\n";
        String out = bits(mir, "--format", format).success();

        assertTrue(out.chars().noneMatch(c -> c != '\n' && Character.isISOControl(c)), out);
        assertFalse(out.contains("\nc"), out);
    }

    private static Cli bits(String mir, String... options) {
        return Cli.runWithInput(mir.getBytes(UTF_8), ArrayUtils.addAll(new String[] {"bits", "-"}, options));
    }
}
