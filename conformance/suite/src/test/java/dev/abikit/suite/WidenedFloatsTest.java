package dev.abikit.suite;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.abikit.core.cc.Assignment;
import dev.abikit.core.cc.FunctionAnswer;
import dev.abikit.core.clower.Call;
import dev.abikit.core.clower.Piece;
import dev.abikit.core.ir.Detail;
import dev.abikit.core.ir.IrModule;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.formats.Inputs;
import dev.abikit.formats.source.Source;
import dev.abikit.spi.Targets;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WidenedFloatsTest {
    /** From llc 22 on a function that stores its argument: ARM stores the low bits of s0, and Hexagon rounds a float. */
    @ParameterizedTest
    @CsvSource({
        "armv7-linux-gnueabihf, half, BYTES",
        "armv7-linux-gnueabihf, bfloat, BYTES",
        "hexagon, half, BYTES",
        "hexagon, bfloat, CONVERTED"
    })
    void saysWhetherASmallFloatKeepsItsBits(String triple, String type, Piece.Form form) {
        IrModule module = Inputs.readModule(Source.of("a.ll", "declare void @f(" + type + ")"), Detail.CALLS);
        FunctionAnswer placed = Targets.load()
                .assigner(module, TargetSpec.of(triple))
                .assignAll()
                .get(0);
        Call call = Call.of(
                placed.function(), (Assignment) placed.answer(), placed.abi().orElseThrow());

        assertEquals(form, call.arguments().get(0).pieces().get(0).form());
    }
}
