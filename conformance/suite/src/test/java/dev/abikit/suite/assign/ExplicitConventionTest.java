package dev.abikit.suite.assign;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.abikit.core.attr.Attribute;
import dev.abikit.core.attr.AttributeSet;
import dev.abikit.core.attr.Slot;
import dev.abikit.core.cc.Assigner;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.ir.CallingConv;
import dev.abikit.core.ir.Signature;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.core.type.FunctionType;
import dev.abikit.core.type.SpecialType;
import dev.abikit.spi.Targets;
import dev.abikit.suite.Cli;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplicitConventionTest {
    private static Cli assign(String target, String text) {
        return Cli.run(
                "assign",
                "--calls",
                "--format=golden",
                "--target",
                target,
                "--features=+msa,+hvxv68,+hvx-length128b",
                "-e",
                text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mips    | void @f(i32 "hwreg"="s3", i32 "hwreg"="t0")           | arg 0 i32 i32 full S3; arg 1 i32 i32 full T0
            mips    | void @f(i32 hwreg(20), i32 hwreg(9))                  | arg 0 i32 i32 full S3; arg 1 i32 i32 full T0
            mips    | double @f(double "hwreg"="$f20", float "hwreg"="F3")  | arg 0 f64 f64 full D10; arg 1 f32 f32 full F3; ret f64 f64 full D0
            mips    | void @f(<4 x i32> "hwreg"="w5")                       | arg 0 v4i32 v4i32 full W5
            mips64  | void @f(i64 "hwreg"="a4", i64 "hwreg"="t0")           | arg 0 i64 i64 full T0_64; arg 1 i64 i64 full T4_64
            mips64  | void @f(i32 hwreg(52), i8 signext hwreg(21))          | arg 0 i32 i32 full S3; arg 1 i32 i64 sext S4_64
            hexagon | i8 @f(i64 "hwreg"="r1:0", float "hwreg"="r17")        | arg 0 i64 i64 full D0; arg 1 f32 f32 full R17; ret i32 i32 full R0
            hexagon | void @f(i1 "hwreg"="p2", i1 zeroext "hwreg"="r9")     | arg 0 i1 i1 full P2; arg 1 i1 i32 zext R9
            hexagon | void @f(<64 x i32> "hwreg"="v31:30")                  | arg 0 v64i32 v64i32 full W15
            """)
    void eachParameterTakesItsRegisterAndNoStack(String target, String declaration, String lines) {
        assertEquals(
                "function @f\n  " + lines.replace("; ", "\n  ") + "\n  stack 0\n",
                assign(target, "declare explicitcc " + declaration).success());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mips    | cc 1000 void @f(i32 "hwreg"="s3", i32)                  | parameter 1 has no hwreg
            mips    | void @f(i32 "hwreg"="s3")                               | parameter 0 asks for $s3, but hwreg needs explicitcc
            mips    | cc 1000 void @f(i32 "hwreg"="a4")                       | parameter 0 asks for register "a4", which the target does not have
            mips    | cc 1000 void @f(i32 hwreg(9999))                        | parameter 0 asks for register number 9999
            mips    | cc 1000 void @f(i32 hwreg(9) "hwreg"="s3")              | parameter 0 asks for both $t0 and $s3
            mips64  | cc 1000 void @f(i64 "hwreg"="sp")                       | parameter 0 asks for $sp, which is reserved
            hexagon | cc 1000 void @f(i64 "hwreg"="r29:28")                   | parameter 0 asks for r29:28, which is reserved
            mips    | cc 1000 void @f(i64 "hwreg"="s3")                       | parameter 0 asks for $s3, which cannot hold i64
            mips    | cc 1000 void @f(double "hwreg"="f13")                   | parameter 0 asks for $f13, which cannot hold double
            mips    | cc 1000 void @f(i32 "hwreg"="f12")                      | parameter 0 asks for $f12, which cannot hold i32
            mips    | cc 1000 void @f({ i32 } "hwreg"="s3")                   | parameter 0 asks for $s3, which cannot hold { i32 }
            mips    | cc 1000 void @f(ptr byval(i32) "hwreg"="s3")            | parameter 0 is byval, and $s3 cannot hold a copy
            hexagon | cc 1000 void @f(i64 "hwreg"="r1:0", i32 "hwreg"="r1")   | parameter 1 asks for r1, which overlaps r1:0 of parameter 0
            hexagon | cc 1000 i128 @f()                                       | the result needs a hidden pointer
            """)
    void aFaultNamesTheParameterAndTheRegister(String target, String declaration, String reason) {
        Cli run = assign(target, "declare " + declaration);
        assertEquals(1, run.status());
        assertTrue(run.out().startsWith("function @f\n  unsupported " + reason), run.out());
    }

    @Test
    void aRegisterPastTheLastParameterIsRefusedToo() {
        Signature signature = new Signature(
                CallingConv.C,
                new FunctionType(SpecialType.VOID, List.of(), false),
                AttributeSet.EMPTY.with(Slot.parameter(0), Attribute.of("hwreg", "s3")));
        Assigner assigner =
                new Assigner(Targets.load().target(TargetSpec.of("mips")).abi());
        assertEquals(
                "parameter 0 asks for $s3, but hwreg needs explicitcc (cc 1000)",
                assertThrows(UnsupportedException.class, () -> assigner.assign(signature))
                        .reason());
    }

    @Test
    void aCallUsesItsOwnRegistersOrElseItsCallees() {
        String table = assign("mips", """
                declare explicitcc void @f(i32 "hwreg"="s3")
                define void @g(ptr %p) {
                  call explicitcc void @f(i32 1)
                  call explicitcc void %p(i32 hwreg(9) 1)
                  ret void
                }
                """).success();
        assertTrue(
                table.endsWith(
                        "call @f\n  arg 0 i32 i32 full S3\n  stack 0\ncall *\n  arg 0 i32 i32 full T0\n  stack 0\n"),
                table);
    }
}
