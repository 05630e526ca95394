package dev.abikit.conformance;

import dev.abikit.core.clower.CLowering;
import dev.abikit.core.clower.CValues;
import dev.abikit.core.clower.Carrier;
import dev.abikit.core.clower.Classifier;
import dev.abikit.core.clower.Lowering;
import dev.abikit.core.clower.Passing;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Prototype;
import java.util.List;

/** A sound lowering for {@link Toy}: scalars travel as they are, small structs as words, and larger ones by address. */
class ToyC implements CLowering, Classifier {
    @Override
    public List<CCompiler> compilers() {
        return List.of(CCompiler.GCC);
    }

    @Override
    public DataModel dataModel(CCompiler compiler) {
        return DataModel.builder(compiler).build();
    }

    @Override
    public Lowering lower(Prototype prototype, CCompiler compiler) {
        return Lowering.of(prototype, this);
    }

    @Override
    public Passing result(CType type) {
        return argument(type, true);
    }

    @Override
    public Passing argument(CType type, boolean named) {
        if (type.size() > 8) {
            return Passing.byAddress("it is large", dataModel(CCompiler.GCC));
        }
        return CValues.isScalar(type) ? scalar(type) : words(type);
    }

    Passing scalar(CType type) {
        return Passing.extended("it is a scalar", type, 4);
    }

    Passing words(CType type) {
        return Passing.direct("it is small", Carrier.words(type.size(), 4));
    }
}
