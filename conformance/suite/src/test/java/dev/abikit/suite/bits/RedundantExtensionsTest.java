package dev.abikit.suite.bits;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A {@code sext.w} is redundant where LLVM's riscv-opt-w-instrs finds its input sign-extended, and not otherwise. */
class RedundantExtensionsTest {
    private static final String INPUTS = "%0:gpr = LW $x10, 0; %1:gpr = LW $x10, 4; %2:gpr = LD $x10, 8; ";
    private static final List<String> REDUNDANT = List.of("%9 always equals %3");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "AND %0, %1", "OR %0, %1", "XOR %0, %1", "ANDN %0, %1", "ORN %0, %1", "XNOR %0, %1",
                "MIN %0, %1", "MAX %0, %1", "MINU %0, %1", "MAXU %0, %1", "REM %0, %2", "REMU %0, %1",
                "ANDI %2, 2047", "ORI %2, -2048", "XORI %0, -5", "SRAI %2, 32", "SRLI %2, 33", "SLTU %2, %0",
                "BSETI %0, 30", "BCLRI %0, 30", "BINVI %0, 30", "CZERO_EQZ %0, %2", "CLZ %2", "PACKH %2, %2",
                "DIVUW %2, %2", "SRLW %2, %2", "PseudoCCMOVGPR %2, %0, 2, %0, %1", "PseudoCCADDW %2, %0, 2, %0, %2, %2"
            })
    void theseKeepAWordExtended(String instruction) {
        assertEquals(REDUNDANT, findings("%3:gpr = " + instruction));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ADD %0, %1",
                "AND %0, %2",
                "DIV %0, %1",
                "REMU %0, %2",
                "SRAI %2, 31",
                "SRLI %2, 32",
                "BSETI %0, 31",
                "LWU $x10, 0",
                "PseudoCCADDW %2, %0, 2, %2, %0, %0"
            })
    void theseDoNot(String instruction) {
        assertEquals(List.of(), findings("%3:gpr = " + instruction));
    }

    /** The test before the loop suggests a limit that the counter then passes. */
    @Test
    void aCounterOfWordsStaysAWord() {
        assertEquals(REDUNDANT, findings("""
                %5:gpr = ADDI $x0, 16; BGE %0, %5, %bb.3
                bb.1:; %3:gpr = PHI %0, %bb.0, %4, %bb.1; %4:gpr = ADDIW %3, 8; BNE %4, %1, %bb.1; PseudoBR %bb.2
                bb.3:; PseudoRET
                bb.2:
                """));
    }

    private static List<String> findings(String code) {
        return Mir.of("riscv64", INPUTS + code + "; %9:gpr = ADDIW %3, 0").findings();
    }
}
