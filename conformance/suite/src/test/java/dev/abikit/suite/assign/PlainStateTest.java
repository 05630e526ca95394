package dev.abikit.suite.assign;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.abikit.core.cc.Abi;
import dev.abikit.core.cc.Assignment;
import dev.abikit.core.cc.CCState;
import dev.abikit.core.cc.FunctionAnswer;
import dev.abikit.core.cc.ModuleAssigner;
import dev.abikit.core.cc.Part;
import dev.abikit.core.cc.Site;
import dev.abikit.core.cc.Splitter;
import dev.abikit.core.ir.CallingConv;
import dev.abikit.core.ir.Detail;
import dev.abikit.core.ir.IrFunction;
import dev.abikit.core.ir.IrModule;
import dev.abikit.core.ir.Signature;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.formats.Inputs;
import dev.abikit.formats.source.Source;
import dev.abikit.spi.Targets;
import dev.abikit.suite.PluginTables;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A state that records no steps takes a shorter way. It must agree with the one that the golden tables hold. */
class PlainStateTest {
    static List<Path> modules() throws IOException {
        return PluginTables.all(".ll");
    }

    @ParameterizedTest
    @MethodSource("modules")
    void placesLikeAnExplainingState(Path file) {
        IrModule module = Inputs.readModule(Source.read(file), Detail.DECLARATIONS);
        ModuleAssigner assigner =
                Targets.load().assigner(module, TargetSpec.of(module.triple().orElseThrow()));
        for (IrFunction function : module.functions()) {
            Signature signature = function.signature();
            FunctionAnswer answer = assigner.assign(function);
            // A result in memory adds an argument, and explicitcc has rules of its own.
            if (!(answer.answer() instanceof Assignment placed)
                    || placed.hasHiddenPointer()
                    || signature.convention().equals(CallingConv.EXPLICIT)) {
                continue;
            }
            Abi abi = answer.abi().orElseThrow();
            Site site = Site.prologue(signature);
            List<Part> parts = new Splitter(abi).parameters(signature);
            CCState explaining = CCState.explaining(site);
            CCState plain = new CCState(site);
            assertEquals(
                    explaining.analyzeFormalArguments(parts, abi.argumentRules(site)),
                    plain.analyzeFormalArguments(parts, abi.argumentRules(site)));
            assertEquals(explaining.stackSize(), plain.stackSize());
        }
    }
}
