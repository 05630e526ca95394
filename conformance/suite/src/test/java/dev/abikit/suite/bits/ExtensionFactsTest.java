package dev.abikit.suite.bits;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What each calling convention promises about an extended argument or result. */
class ExtensionFactsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hexagon | zeroext i8  | J2_call @g                                  | intregs = COPY $r0  | ?*8 0*24
            hexagon | i8          | J2_call @g                                  | intregs = COPY $r0  | ?*32
            hexagon | zeroext i8  | J2_call @g                                  | intregs = COPY $r1  | ?*32
            hexagon | zeroext i8  | J2_call @g; J2_callr $r5                    | intregs = COPY $r0  | ?*32
            hexagon | zeroext i8  | J2_call @g; $r0 = A2_tfrsi -1               | intregs = COPY $r0  | ?*32
            riscv64 | signext i32 | PseudoCALL target-flags(riscv-call) @g      | gpr = COPY $x10     | ?*32 %0[31]*32
            riscv32 | zeroext i1  | PseudoCALL target-flags(riscv-call) @g      | gpr = COPY $x10     | ?*1 0*31
            riscv64 | signext i32 | PseudoCALL target-flags(riscv-call) &memcmp | gpr = COPY $x10     | ?*64
            mips    | signext i16 | JAL @g                                      | gpr32 = COPY $v0    | ?*16 %0[15]*16
            mips64  | signext i32 | JAL @g                                      | gpr64 = COPY $v0_64 | ?*32 %0[31]*32
            mips    | zeroext i8  | JALRPseudo $t9                              | gpr32 = COPY $v0    | ?*32
            mips    | zeroext i8  | JALRPseudo $t9, target-flags(mips-jalr) <mcsymbol g> | gpr32 = COPY $v0 | ?*8 0*24
            """)
    void aResultIsExtendedAsItsCalleeDeclares(String triple, String result, String call, String copy, String expected) {
        String returned = ", implicit-def " + StringUtils.substringAfterLast(copy, ' ');
        String body = Strings.CS.replaceOnce(call + "; %0:" + copy, ";", returned + ";");
        assertEquals(
                expected, Mir.of(triple, "declare " + result + " @g()", body).cell("%0"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            riscv64 | i32 signext        | gpr = COPY $x10     | ?*32 %0[31]*32
            riscv64 | i32                | gpr = COPY $x10     | ?*64
            riscv32 | i64, i8 zeroext    | gpr = COPY $x12     | ?*8 0*24
            mips    | double, i8 zeroext | gpr32 = COPY $a2    | ?*8 0*24
            mips64  | float, i16 signext | gpr64 = COPY $a1_64 | ?*16 %0[15]*48
            mips64  | i8 inreg zeroext   | gpr64 = COPY $a0_64 | ?*64
            """)
    void anArgumentIsExtendedWhereItIsAssigned(String triple, String parameters, String copy, String expected) {
        String definition = "define void @f(" + parameters + ") { unreachable }";
        assertEquals(expected, Mir.of(triple, definition, "%0:" + copy).cell("%0"));
    }
}
