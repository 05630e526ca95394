package dev.abikit.suite.bits;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Branches that compare registers, and the constant register. */
class RiscBranchesTest {
    /** The outcomes, 1 for taken, are for the pairs of values (-1, 0), (0, 0) and (1, 0). */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            riscv64 | gpr   = ADDI $x0        | BEQ                           | %0, $x0      | 010
            riscv64 | gpr   = ADDI $x0        | BNE                           | %0, $x0      | 101
            riscv32 | gpr   = ADDI $x0        | BLT                           | %0, $x0      | 100
            riscv32 | gpr   = ADDI $x0        | BGE                           | %0, $x0      | 011
            riscv64 | gpr   = ADDI $x0        | BLTU                          | $x0, %0      | 101
            riscv64 | gpr   = ADDI $x0        | BGEU                          | $x0, %0      | 010
            mips    | gpr32 = ADDiu $zero     | BEQ BEQC                      | %0, $zero    | 010
            mips    | gpr32 = ADDiu $zero     | BNE BNEC                      | %0, $zero    | 101
            mips64  | gpr64 = DADDiu $zero_64 | BLTC64                        | %0, $zero_64 | 100
            mips64  | gpr64 = DADDiu $zero_64 | BGEC64                        | %0, $zero_64 | 011
            mips    | gpr32 = ADDiu $zero     | BLTUC                         | $zero, %0    | 101
            mips    | gpr32 = ADDiu $zero     | BGEUC                         | $zero, %0    | 010
            mips    | gpr32 = ADDiu $zero     | BEQZC                         | %0           | 010
            mips    | gpr32 = ADDiu $zero     | BNEZC                         | %0           | 101
            mips    | gpr32 = ADDiu $zero     | BLTZ BLTZC                    | %0           | 100
            mips    | gpr32 = ADDiu $zero     | BLEZ BLEZC                    | %0           | 110
            mips64  | gpr64 = DADDiu $zero_64 | BGTZ64 BGTZC64                | %0           | 001
            mips64  | gpr64 = DADDiu $zero_64 | BGEZ64 BGEZC64                | %0           | 011
            """)
    void knownValuesDecideABranch(String triple, String constant, String opcodes, String operands, String outcomes) {
        for (String opcode : opcodes.split(" ", -1)) {
            for (int value = -1; value <= 1; value++) {
                String body =
                        "%0:" + constant + ", " + value + "; " + opcode + " " + operands + ", %bb.2; bb.1:; bb.2:";
                String expected = outcomes.charAt(value + 1) == '1' ? "always" : "never";
                assertEquals(
                        expected + " jumps to bb.2",
                        Mir.of(triple, body).findings().get(0),
                        body);
            }
        }
    }

    /** Each counter takes the values 0, 4, ... 96. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            riscv32 | gpr   | ADDI  | $x0   | BLT %2, %3
            riscv32 | gpr   | ADDI  | $x0   | BLTU %2, %3
            riscv32 | gpr   | ADDI  | $x0   | BNE %2, %3
            mips    | gpr32 | ADDiu | $zero | BNE %2, %3
            mips    | gpr32 | ADDiu | $zero | %4:gpr32 = SLTi %2, 100; BNE %4, $zero
            """)
    void aBranchBoundsALoop(String triple, String kind, String add, String zero, String test) {
        String body = """
                %0:KIND = COPY ZERO; %3:KIND = SUM ZERO, 100
                bb.1:; %1:KIND = PHI %0, %bb.0, %2, %bb.1; %2:KIND = SUM %1, 4; TEST, %bb.1
                bb.2:
                """.replace("KIND", kind)
                .replace("SUM", add)
                .replace("ZERO", zero)
                .replace("TEST", test);
        assertEquals("0*2 ?*5 0*25", Mir.of(triple, body).cell("%1"));
    }

    @Test
    void theUpperHalfOfAWidenedWordIsNotTakenOnTrust() {
        Mir mir = Mir.of("mips64", "%0:gpr32 = LBu $a0_64, 0; %1:gpr64 = SUBREG_TO_REG 0, %0, %subreg.sub_32");

        assertEquals("%0[0..7] 0*24 ?*32", mir.cell("%1"));
    }

    @Test
    void theStepsOfAWideConstantAreNoFinding() {
        Mir mir = Mir.of("riscv64", "%0:gpr = LUI 1; %1:gpr = ADDIW %0, 3; %2:gpr = SLLI %1, 40");

        assertEquals("0*40 1*2 0*10 1*1 0*11", mir.cell("%2"));
        assertEquals(List.of(), mir.findings());
    }

    @Test
    void aShiftByZeroThatNarrowsADoublewordIsNoFinding() {
        String body = "%0:gpr64 = COPY $a0_64; %1:gpr32 = COPY %0.sub_32; %2:gpr32 = SLL %1, 0";

        assertFalse(Mir.of("mips64", body).bits("--findings").contains("redundant"));
    }
}
