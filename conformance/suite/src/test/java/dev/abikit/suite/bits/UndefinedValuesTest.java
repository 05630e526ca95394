package dev.abikit.suite.bits;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Two reads of an undefined value may differ, however it reached the register. */
class UndefinedValuesTest {
    private static final String READ_TWICE =
            "; %7:intregs = A2_zxtb %0; %8:intregs = A2_andir %0, 255; %9:intregs = A2_xor %7, %8";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%0:intregs = IMPLICIT_DEF",
                "%1:intregs = IMPLICIT_DEF; %2:intregs = COPY %1; %0:intregs = COPY %2",
                "%1:intregs = IMPLICIT_DEF; %0:intregs = A2_tfr %1",
                "%0:intregs = COPY undef %1:intregs",
                "$r1 = IMPLICIT_DEF; %0:intregs = COPY $r1",
                "%1:doubleregs = IMPLICIT_DEF; %0:intregs = COPY %1.isub_hi",
                "%1:intregs = COPY $r0; %2:doubleregs = REG_SEQUENCE %1, %subreg.isub_lo; %0:intregs = COPY %2.isub_hi",
                "%1:intregs = IMPLICIT_DEF; %2:intregs = COPY $r0; J2_jumpt $p0, %bb.2;"
                        + " bb.1:; bb.2:; %0:intregs = PHI %1, %bb.0, %2, %bb.1",
                "%2:intregs = COPY $r0; bb.1:; %0:intregs = PHI %2, %bb.0, %1, %bb.1;"
                        + " %1:intregs = IMPLICIT_DEF; J2_jumpt $p0, %bb.1; bb.2:"
            })
    void noBitIsACopyOfOne(String definition) {
        assertEquals("?*8 0*24", Mir.of("hexagon", definition + READ_TWICE).cell("%9"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%1:intregs = IMPLICIT_DEF; %0:intregs = A2_addi %1, 1",
                "%1:intregs = COPY $r0; %2:doubleregs = REG_SEQUENCE %1, %subreg.isub_lo; %0:intregs = COPY %2.isub_lo"
            })
    void aComputedResultAndADefinedHalfHaveOneValue(String definition) {
        assertEquals("0*32", Mir.of("hexagon", definition + READ_TWICE).cell("%9"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hexagon | %0:intregs = IMPLICIT_DEF; %1:intregs = A2_sub %0, %0 | ?*32
            riscv32 | %0:gpr = IMPLICIT_DEF; %1:gpr = XOR %0, %0            | ?*32
            mips    | %0:gpr32 = IMPLICIT_DEF; %1:gpr32 = SLT %0, %0        | ?*1 0*31
            """)
    void oneInstructionMayReadTwoValues(String triple, String body, String expected) {
        assertEquals(expected, Mir.of(triple, body).cell("%1"));
    }

    @Test
    void aTestOfOneTellsNothingAboutItsNextRead() {
        String body = "%0:gpr = SOURCE; BNE %0, $x0, %bb.2; bb.1:; BEQ %0, $x0, %bb.2; bb.2:; PseudoRET";

        assertEquals(
                List.of(),
                Mir.of("riscv64", body.replace("SOURCE", "IMPLICIT_DEF")).findings());
        assertEquals(
                List.of("always jumps to bb.2"),
                Mir.of("riscv64", body.replace("SOURCE", "COPY $x10")).findings());
    }
}
