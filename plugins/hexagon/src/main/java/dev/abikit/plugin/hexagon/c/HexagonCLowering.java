package dev.abikit.plugin.hexagon.c;

import dev.abikit.core.clower.CLowering;
import dev.abikit.core.clower.CPlacement;
import dev.abikit.core.clower.Lowering;
import dev.abikit.core.clower.Macros;
import dev.abikit.core.clower.ValuePlacement;
import dev.abikit.core.ctype.ArrayType;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Prototype;
import dev.abikit.core.ctype.Quirk;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.ctype.ScalarKind;
import dev.abikit.core.ctype.VoidType;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.machine.Register;
import dev.abikit.core.machine.RegisterFile;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.plugin.hexagon.cc.Subtarget;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** C for Hexagon, which only Clang compiles. */
public final class HexagonCLowering implements CLowering {
    private static final Quirk FLOAT16 = Quirk.of(CCompiler.CLANG).since(20);

    /** The named arguments are counted, but the count is then applied to their parts, so the last ones go to the stack. */
    private static final Quirk MISCOUNTS_NAMED_PARTS = Quirk.of(CCompiler.CLANG).through(21);

    private final Subtarget subtarget;
    private final RegisterFile registers;
    private final DataModel model;

    public HexagonCLowering(Subtarget subtarget, RegisterFile registers) {
        this.registers = registers;
        this.subtarget = subtarget;
        DataModel.Builder builder = DataModel.builder(CCompiler.CLANG)
                .unsignedChar()
                .ignoreEmptyClasses()
                .shortEnums()
                .where(FLOAT16, since -> since.scalar(ScalarKind.FLOAT16, 2, 2));
        if (subtarget.isMusl()) {
            builder.vaList(HexagonCLowering::muslVaList);
        }
        this.model = builder.build();
    }

    /** Variable arguments start in registers there, so the list tracks the saved registers as well as the stack. */
    private static CType muslVaList(DataModel model) {
        CType pointer = model.pointerTo(VoidType.VOID);
        RecordType state = RecordType.struct(model, "__va_list_tag")
                .add("__current_saved_reg_area_pointer", pointer)
                .add("__saved_reg_area_end_pointer", pointer)
                .add("__overflow_area_pointer", pointer)
                .build();
        return new ArrayType(state, 1);
    }

    @Override
    public List<CCompiler> compilers() {
        return List.of(CCompiler.CLANG);
    }

    @Override
    public DataModel dataModel(CCompiler compiler) {
        return model;
    }

    /** Clang believes all six registers free even when the first holds a result's address. */
    @Override
    public boolean countsResultAddress() {
        return false;
    }

    @Override
    public Lowering lower(Prototype prototype, CCompiler compiler) {
        return Lowering.of(prototype, new ClangRules(subtarget, prototype.model()));
    }

    @Override
    public List<ValuePlacement> asRead(CPlacement call, Function<Lowering, CPlacement> engine) {
        if (call.prototype().variadic()
                && !subtarget.isMusl()
                && MISCOUNTS_NAMED_PARTS.holds(call.prototype().model())
                && call.arguments().stream()
                        .limit(call.call().namedCount())
                        .anyMatch(named -> named.parts().size() > 1)) {
            throw new UnsupportedException(
                    "before Clang 22, a named argument in several parts moves those of a variadic function, which is not modelled");
        }
        return call.prototype().variadic()
                ? VariadicReader.read(call, subtarget.isMusl(), registers)
                : call.arguments();
    }

    @Override
    public String recordedAs() {
        return "hexagon/hexagon";
    }

    @Override
    public List<String> machineOptions(TargetSpec spec) {
        return HexagonMacros.options(spec, subtarget);
    }

    @Override
    public void predefine(Macros macros, CCompiler compiler) {
        HexagonMacros.define(macros, subtarget);
    }

    @Override
    public Optional<String> header(String name, CCompiler compiler) {
        return HexagonMacros.header(name);
    }

    @Override
    public String multiarchProcessor() {
        return "hexagon";
    }

    @Override
    public List<Register> describedAs(Register register) {
        return register.parts().isEmpty() ? List.of(register) : register.parts();
    }
}
