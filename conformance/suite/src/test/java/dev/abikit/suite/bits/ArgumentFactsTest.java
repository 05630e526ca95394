package dev.abikit.suite.bits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.abikit.suite.Cli;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is known about a copy of an argument register. Under explicitcc, register 8 is r7. */
class ArgumentFactsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            void @f(i8 zeroext)                            | intregs = COPY $r0    | ?*8 0*24
            void @f(i1 zeroext)                            | intregs = COPY $r0    | ?*1 0*31
            void @f(i16 signext)                           | intregs = COPY $r0    | ?*16 %0[15]*16
            void @f(i8, i8 zeroext)                        | intregs = COPY $r0    | ?*32
            void @f(float, i24 zeroext)                    | intregs = COPY $r1    | ?*24 0*8
            void @f(i32, double, i8 zeroext)               | intregs = COPY $r4    | ?*8 0*24
            void @f(ptr byval([4 x i32]), i8 zeroext)      | intregs = COPY $r0    | ?*8 0*24
            [4 x i32] @f(i8 zeroext)                       | intregs = COPY $r0    | ?*32
            [4 x i32] @f(i8 zeroext)                       | intregs = COPY $r1    | ?*8 0*24
            void @f(i32, i48 zeroext)                      | doubleregs = COPY $d1 | ?*48 0*16
            void @f(i32, i48 zeroext)                      | intregs = COPY $r3    | ?*16 0*16
            void @f(i48 zeroext)                           | intregs = COPY $d0    | ?*32
            explicitcc void @f(i8 zeroext hwreg(8))        | intregs = COPY $r7    | ?*8 0*24
            explicitcc void @f(i8 zeroext hwreg(8))        | intregs = COPY $r0    | ?*32
            ghccc void @f(i8 zeroext)                      | intregs = COPY $r0    | ?*32
            """)
    void anExtendedArgumentIsFoundWhereItIsAssigned(String signature, String copy, String expected) {
        assertEquals(expected, cellOfFirstRegister(signature, "%0:" + copy));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            $r1 = A2_tfrsi -1; %0:intregs = COPY $r0                        | ?*8 0*24
            $r0 = A2_tfrsi -1; %0:intregs = COPY $r0                        | ?*32
            $d0 = A2_tfrpi -1; %0:intregs = COPY $r0                        | ?*32
            $r1 = A2_tfrsi -1, implicit-def $r0; %0:intregs = COPY $r0      | ?*32
            J2_call &g, hexagoncsr; %0:intregs = COPY $r0                   | ?*32
            %0:intregs = COPY $r0; $r0 = A2_tfrsi -1; J2_jump %bb.0         | ?*32
            """)
    void aFactEndsWhenItsRegisterMayHaveBeenOverwritten(String instructions, String expected) {
        assertEquals(expected, cellOfFirstRegister("void @f(i8 zeroext)", instructions.replace("; ", "\n    ")));
    }

    private static String cellOfFirstRegister(String signature, String body) {
        String mir = """
                --- |
                  target triple = "hexagon"
                  define %s {
                    unreachable
                  }
                ...
                ---
                name: f
                body: |
                  bb.0:
                    %s
                ...
                """.formatted(signature, body);
        String listing = Cli.runWithInput(mir.getBytes(UTF_8), "bits", "--format", "golden", "-")
                .success();
        return listing.lines().skip(1).findFirst().orElseThrow().replaceFirst("%0 \\d+ ", "");
    }
}
