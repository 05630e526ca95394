package dev.abikit.target.mips.c;

import dev.abikit.core.cc.Site.Side;
import dev.abikit.core.clower.CLowering;
import dev.abikit.core.clower.CPlacement;
import dev.abikit.core.clower.Carrier;
import dev.abikit.core.clower.Lowering;
import dev.abikit.core.clower.Passing;
import dev.abikit.core.clower.ValuePlacement;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Parameter;
import dev.abikit.core.ctype.Prototype;
import dev.abikit.core.ctype.ScalarKind;
import dev.abikit.core.ctype.VoidType;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.type.FloatType;
import dev.abikit.target.mips.cc.Subtarget;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** C for O32, N32 and N64. GCC is the default, since it built the systems that other code must call. */
public final class MipsCLowering implements CLowering {
    private final Subtarget subtarget;
    private final DataModel gcc;
    private final DataModel clang;

    public MipsCLowering(Subtarget subtarget) {
        this.subtarget = subtarget;
        this.gcc = describe(subtarget, CCompiler.GCC);
        this.clang = describe(subtarget, CCompiler.CLANG);
    }

    private static DataModel describe(Subtarget subtarget, CCompiler compiler) {
        DataModel.Builder model = DataModel.builder(compiler)
                .byteOrder(subtarget.isBigEndian() ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        model.neutralAttributes(
                "nomips16", "micromips", "nomicromips", "nocompression", "long_call", "short_call", "near", "far");
        boolean isN64 = subtarget.abi() == Subtarget.AbiKind.N64;
        if (isN64) {
            model.pointer(8, 8).scalar(ScalarKind.LONG, 8, 8);
        }
        if (!subtarget.isO32()) {
            model.wordSize(8).scalar(ScalarKind.LONG_DOUBLE, 16, 16).scalar(ScalarKind.INT128, 16, 16);
        }
        if (compiler == CCompiler.GCC) {
            model.scalar(ScalarKind.FLOAT32, 4, 4)
                    .scalar(ScalarKind.FLOAT64, 8, 8)
                    .scalar(ScalarKind.FLOAT32X, 8, 8);
            if (subtarget.isO32()) {
                model.largestAlignment(8);
            } else {
                model.scalar(ScalarKind.FLOAT128, 16, 16).scalar(ScalarKind.FLOAT64X, 16, 16);
            }
        }
        // glibc's choice; musl keeps these at 32 bits everywhere.
        ScalarKind fast = isN64 && !subtarget.isMusl() ? ScalarKind.LONG : ScalarKind.INT;
        return model.typedef("int_fast16_t", fast)
                .typedef("int_fast32_t", fast)
                .typedef("uint_fast16_t", fast.unsigned())
                .typedef("uint_fast32_t", fast.unsigned())
                .build();
    }

    @Override
    public List<CCompiler> compilers() {
        return List.of(CCompiler.GCC, CCompiler.CLANG);
    }

    @Override
    public DataModel dataModel(CCompiler compiler) {
        return compiler == CCompiler.GCC ? gcc : clang;
    }

    @Override
    public Lowering lower(Prototype prototype, CCompiler compiler) {
        return lower(prototype, compiler, Side.CALL);
    }

    /** The two sides can part ways only over variable arguments, and over typedefs that change an alignment. */
    @Override
    public List<ValuePlacement> asRead(CPlacement call, Function<Lowering, CPlacement> engine) {
        Prototype prototype = call.prototype();
        boolean mayDiffer = !prototype.variableArguments().isEmpty();
        for (Parameter parameter : prototype.parameters()) {
            CType passed = CommonRules.passedAs(parameter.type());
            mayDiffer |= passed.alignment() != passed.canonical().alignment();
        }
        return (mayDiffer ? engine.apply(lower(prototype, call.model().compiler(), Side.PROLOGUE)) : call).arguments();
    }

    private Lowering lower(Prototype prototype, CCompiler compiler, Side side) {
        DataModel model = dataModel(compiler);
        Slots slots = new Slots(model.wordSize());
        CompilerRules rules = compiler == CCompiler.GCC
                ? new GccRules(subtarget, model, slots, side, prototype.variadic())
                : new ClangRules(subtarget, model, slots, side);
        Optional<Passing> result = Optional.empty();
        if (prototype.result().canonical() != VoidType.VOID) {
            result = Optional.of(
                    refuseUnknownFloats(rules.result(prototype.result().canonical()), compiler));
        }
        List<Passing> arguments = new ArrayList<>();
        for (Parameter argument : prototype.arguments()) {
            boolean named = arguments.size() < prototype.parameters().size();
            arguments.add(refuseUnknownFloats(rules.argument(argument.type(), named), compiler));
        }
        return new Lowering(prototype, result, arguments);
    }

    /** MIPS16 code has a second entry that moves floats, and GCC's single-float rules are not LLVM's. */
    private Passing refuseUnknownFloats(Passing passing, CCompiler compiler) {
        boolean mips16 = !subtarget.hasFloatRegisters();
        if (subtarget.isSoftFloat() || !(mips16 || (compiler == CCompiler.GCC && subtarget.isSingleFloat()))) {
            return passing;
        }
        for (Carrier carrier : passing.carriers()) {
            if (carrier.type() instanceof FloatType) {
                throw new UnsupportedException("how " + compiler.title() + " passes floating-point values with "
                        + (mips16 ? "mips16" : "single-float") + " is not modelled");
            }
        }
        return passing;
    }
}
