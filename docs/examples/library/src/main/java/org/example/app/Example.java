package org.example.app;

import dev.abikit.core.cc.Assigner;
import dev.abikit.core.cc.Assignment;
import dev.abikit.core.ir.Detail;
import dev.abikit.core.ir.IrModule;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.formats.Inputs;
import dev.abikit.formats.source.Source;
import dev.abikit.spi.Target;
import dev.abikit.spi.Targets;

public class Example {
    public static void main(String[] args) {
        Source source = Source.of("example.ll", "declare i32 @f(i32, double, i64)");
        IrModule module = Inputs.readModule(source, Detail.DECLARATIONS);
        Target o32 = Targets.load().target(TargetSpec.of("mipsel"));
        Assignment places =
                new Assigner(o32.abi()).assign(module.functions().get(0).signature());
        System.out.println(
                places.argument(1).get(0).location().registers().get(0).abiName());
        System.out.println(places.argument(2).get(0).location().stackOffset().getAsLong());
    }
}
