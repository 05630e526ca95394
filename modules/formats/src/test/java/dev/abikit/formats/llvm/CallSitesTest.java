package dev.abikit.formats.llvm;

import static dev.abikit.formats.llvm.Texts.read;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.abikit.core.ir.CallSite;
import dev.abikit.core.ir.CallingConv;
import dev.abikit.core.ir.Detail;
import dev.abikit.core.ir.Signature;
import dev.abikit.core.type.Name;
import dev.abikit.formats.source.Source;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CallSitesTest {
    private static final String CALLEES =
            "\ndeclare void @g() @alias = alias void (), ptr @g attributes #0 = { builtin }";

    private static List<CallSite> callsIn(String body) {
        return read("define void @f() {\n" + body + "\n}" + CALLEES)
                .functions()
                .get(0)
                .calls();
    }

    private static String describe(CallSite call) {
        return call.callee().map(Name::toString).orElse("*") + " "
                + call.signature().type() + " " + call.unnamed();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            call void @g()                                                          | g void () []
            %r=tail call nnan fast float @g(float 1.0e+00, double -0.0), !dbg !3    | g float (float, double) []
            call i32 (ptr, ...) @g(ptr @g, i64 -1, fp128 0xL00)                     | g i32 (ptr, ...) [i64, fp128]
            musttail call void (ptr, ...) @g(ptr %this, ...)                        | g void (ptr, ...) []
            invoke void @alias(i1 true) to label %call unwind label %invoke         | alias void (i1) []
            call addrspace(1) void %"p q"(<2 x i8> <i8 1, i8 2>, {i8} poison)       | * void (<2 x i8>, { i8 }) []
            call void bitcast (void ()* @g to void (i8*)*)(i8* null)                | g void (ptr) []
            call void inttoptr (i32 4096 to ptr)(<4 x i8> splat (i8 1))             | * void (<4 x i8>) []
            call void dso_local_equivalent @g([2 x i8] c"),")                       | * void ([2 x i8]) []
            call void @g(ptr getelementptr inbounds nuw (i8, ptr @g, i32 4), i8 0)  | g void (ptr, i8) []
            call void @g(token none) [ "funclet"(token %pad), "kcfi"(i32 1) ]       | g void (token) []
            """)
    void typesEachFormOfCall(String instruction, String expected) {
        assertEquals(
                List.of(expected),
                callsIn(instruction).stream().map(CallSitesTest::describe).toList());
    }

    /** The right-hand column is the callee once LLVM 22 has folded the expression. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bitcast (i8* getelementptr inbounds ([4 x i8], [4 x i8]* @g, i32 0, i32 0) to void ()*) | g
            getelementptr (i8, ptr @g, i32 4)                                                       | *
            addrspacecast (ptr addrspace(1) addrspacecast (ptr @g to ptr addrspace(1)) to ptr)      | g
            addrspacecast (ptr addrspace(1) @g to ptr)                                              | *
            inttoptr (i32 ptrtoint (ptr @g to i32) to ptr)                                          | *
            no_cfi @g                                                                               | *
            """)
    void looksThroughExpressionsThatChangeNothing(String callee, String expected) {
        assertEquals(
                expected + " void () []",
                describe(callsIn("call void " + callee + "()").get(0)));
    }

    @Test
    void leavesOutWhatFollowsNoConventionOrOnlyLooksLikeACall() {
        assertEquals(List.of(), callsIn("""
                call:
                  %call = add i32 %invoke, %recall ; call void @g()
                  call void @llvm.dbg.value(metadata i32 %call, metadata !1, metadata !DIExpression())
                  call void asm sideeffect "call void @g() }", ""()
                  store ptr @call, ptr %call.addr, !call !1
                  callbr void asm "", "!i"() to label %call [label %invoke]
                invoke:
                  ret { i8 } { i8 0 }
                """));
    }

    @Test
    void keepsTheConventionAndAttributesOfTheCall() {
        Signature signature = callsIn("""
                call fastcc zeroext i8 (i32, ...) @g(i32 hwreg(7) 1, ptr byval(i64) align 8 %p) #0 nounwind
                  #dbg_value(i32 1, !1, !DIExpression(), !2)
                """).get(0).signature();
        assertEquals(CallingConv.FAST, signature.convention());
        assertEquals(
                "{function: builtin nounwind; result: zeroext; parameter 0: hwreg(7); parameter 1: byval(i64) align 8}",
                signature.attributes().toString());
    }

    @Test
    void readsABodyOnOneLine() {
        assertEquals(2, callsIn("%x = call i8 @g() call void @f() ret void").size());
    }

    @Test
    void sharesCallsThatAreAlike() {
        List<CallSite> calls = callsIn("call void @g(i8 1) call void @g(i8 %x) call void @g(i16 1)");
        assertSame(calls.get(0), calls.get(1));
        assertEquals("g void (i16) []", describe(calls.get(2)));
    }

    @Test
    void skipsCallsUnlessTheyAreWanted() {
        Source source = Source.of("t.ll", "define void @f() { call void @f() ret void }");
        assertEquals(
                List.of(),
                LlvmText.read(source, Detail.DECLARATIONS).functions().get(0).calls());
    }
}
