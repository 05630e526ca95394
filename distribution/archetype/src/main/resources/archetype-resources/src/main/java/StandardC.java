package ${package};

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
import dev.abikit.core.ctype.ScalarKind;
import java.util.List;

/** How the C compiler turns a prototype into a signature. It picks types; {@link StandardAbi} picks the places. */
final class StandardC implements CLowering, Classifier {
    private static final int WORD = 4;

    /** What differs from the builder's ILP32. It must agree with the data layout. */
    private static final DataModel MODEL = DataModel.builder(CCompiler.GCC)
            .scalar(ScalarKind.LONG_LONG, 8, WORD)
            .scalar(ScalarKind.DOUBLE, 8, WORD)
            .scalar(ScalarKind.LONG_DOUBLE, 8, WORD)
            .unsignedChar()
            .build();

    @Override
    public List<CCompiler> compilers() {
        return List.of(CCompiler.GCC);
    }

    @Override
    public DataModel dataModel(CCompiler compiler) {
        return MODEL;
    }

    @Override
    public Lowering lower(Prototype prototype, CCompiler compiler) {
        return Lowering.of(prototype, this);
    }

    @Override
    public Passing result(CType type) {
        if (type.size() > 2 * WORD) {
            return Passing.byAddress("a result of more than two words returns in memory", MODEL);
        }
        return argument(type, true);
    }

    @Override
    public Passing argument(CType declared, boolean named) {
        CType type = CValues.passedAs(declared);
        if (CValues.isScalar(type)) {
            return Passing.extended("a scalar travels as itself", type, WORD);
        }
        if (type.size() > 2 * WORD) {
            return Passing.direct("a larger value is copied to the stack", Carrier.copy(0, type.size(), WORD));
        }
        return Passing.direct("a value of up to two words travels as words", Carrier.words(type.size(), WORD));
    }
}
