package dev.abikit.core.bitcode;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.abikit.core.ir.CallSite;
import dev.abikit.core.ir.CallingConv;
import dev.abikit.core.ir.Detail;
import dev.abikit.core.ir.IrFunction;
import dev.abikit.core.ir.Signature;
import dev.abikit.core.type.Name;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The encodings of LLVM 3.2. The expected values are what {@code llvm-dis-22} shows for the same bytes. */
class OldBitcodeTest {
    static final String MODULE = """
            block 8
              block 9                       ; masks, by slot
                1 0 0x2 1 0x100080080 0xFFFFFFFF 0x420
                1 3 0x80
              end
              block 17
                1 11
                7 32                        ; 0: i32
                8 4 0                       ; 1: %pair*, before %pair
                21 0 0 1                    ; 2: i32 (%pair*)
                8 2 0                       ; 3: i32 (%pair*)*
                19 'pair'
                20 0 0 3                    ; 4: %pair = { i32, i32 (%pair*)* }
                2                           ; 5: void
                21 1 5                      ; 6: void (...)
                8 6 0                       ; 7: void (...)*
                17                          ; 8: x86_mmx
                21 0 5 1 8                  ; 9: void (%pair*, x86_mmx)
                8 9 0                       ; 10: void (%pair*, x86_mmx)*
              end
              8 3 8 1 0 1 0 0 0             ; value 0: @take
              8 7 0 1 0 0 0 0 0             ; value 1: @use
              8 10 0 0 0 0 0 0 0            ; value 2: @body
              block 14
                1 0 'take'
                1 1 'use'
                1 2 'body'
              end
              block 12                      ; values 3 and 4 are the arguments, and ids are absolute
                1 1
                block 11
                  1 0
                  2                         ; 5: i32 0
                  4 2                       ; 6: i32 1
                end
                30 3 5 6                    ; 7: getelementptr inbounds %p, 0, 1
                20 7 0 0                    ; 8: load
                34 0 0 8 3                  ; 9: call through the loaded pointer
                19 1 0 6 0                  ; 10: alloca %pair
                4 10 5 5                    ; 11: getelementptr to its i32
                37 11 5 6 0 2 1             ; 12: cmpxchg, with no success flag
                38 11 6 1 0 2 1             ; 13: atomicrmw add
                34 2 0 1 9 12 10 13 4       ; call @use
                10
                block 14
                  1 3 'p'
                end
              end
            end
            """;

    private final List<IrFunction> functions =
            Bitcode.read("old.bc", Assembler.assemble(MODULE), Detail.CALLS).functions();

    @Test
    void takesNamesFromTheSymbolTables() {
        assertEquals(
                "[take, use, body]",
                functions.stream().map(IrFunction::name).toList().toString());
        assertEquals(Map.of(0, Name.of("p")), functions.get(2).parameterNames());
    }

    @Test
    void upgradesMasksAndGivesByvalItsType() {
        Signature take = functions.get(0).signature();
        assertEquals(CallingConv.FAST, take.convention());
        assertEquals("nounwind memory(read)", take.attributes().function().toString());
        assertEquals("signext", take.attributes().result().toString());
        assertEquals(
                "byval(%pair) align 8 captures(none)",
                take.attributes().parameter(0).toString());
    }

    @Test
    void upgradesTypes() {
        assertEquals(
                "void (ptr, <1 x i64>)", functions.get(2).signature().type().toString());
    }

    @Test
    void infersTheTypesThatInstructionsLeaveOut() {
        List<CallSite> calls = functions.get(2).calls();
        assertEquals(Optional.empty(), calls.get(0).callee());
        assertEquals("i32 (ptr)", calls.get(0).signature().type().toString());
        assertEquals("[i32, i32, ptr, i32, <1 x i64>]", calls.get(1).unnamed().toString());
        assertEquals(
                "byval(%pair)",
                calls.get(1).signature().attributes().parameter(2).toString());
    }
}
