package dev.abikit.plugin.s390x;

import dev.abikit.core.clower.CLowering;
import dev.abikit.core.clower.Lowering;
import dev.abikit.core.ctype.ArrayType;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Prototype;
import dev.abikit.core.ctype.Quirk;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.ctype.ScalarKind;
import dev.abikit.core.ctype.VoidType;
import java.nio.ByteOrder;
import java.util.List;

/** C on s390x: its compilers, types and macros. */
record S390xC(Subtarget subtarget) implements CLowering {
    private static final Quirk HAS_FLOAT16 = Quirk.of(CCompiler.CLANG).since(21);

    /** {@code __int128} is aligned to 16 bytes, where the ABI says 8. */
    private static final Quirk OVERALIGNS_INT128 = Quirk.of(CCompiler.CLANG).through(15);

    /** An atomic type of more than 8 bytes keeps the size and alignment of the plain one. */
    private static final Quirk NARROW_ATOMICS = Quirk.of(CCompiler.CLANG).through(17);

    @Override
    public List<CCompiler> compilers() {
        return List.of(CCompiler.GCC, CCompiler.CLANG);
    }

    /** No scalar is aligned to more than 8 bytes, and under the vector ABI no vector is. */
    @Override
    public DataModel dataModel(CCompiler compiler) {
        DataModel.Builder model = DataModel.lp64(compiler)
                .byteOrder(ByteOrder.BIG_ENDIAN)
                .unsignedChar()
                .largestAlignment(8)
                .scalar(ScalarKind.INT128, 16, 8)
                .scalar(ScalarKind.LONG_DOUBLE, 16, 8)
                .vaList(S390xC::vaList)
                .neutralAttributes("cdecl", "stdcall", "fastcall", "thiscall");
        if (compiler == CCompiler.GCC) {
            model.scalar(ScalarKind.FLOAT64X, 16, 8).scalar(ScalarKind.FLOAT128, 16, 8);
        } else {
            model.scalar(ScalarKind.FP16, 2, 2)
                    .where(HAS_FLOAT16, types -> types.scalar(ScalarKind.FLOAT16, 2, 2))
                    .where(OVERALIGNS_INT128, types -> types.scalar(ScalarKind.INT128, 16, 16))
                    .where(NARROW_ATOMICS, types -> types.maxAtomicAlignment(8));
        }
        return (subtarget.hasVectors() ? model.maxVectorAlignment(8) : model).build();
    }

    private static CType vaList(DataModel model) {
        CType pointer = model.pointerTo(VoidType.VOID);
        return new ArrayType(
                RecordType.struct(model, "__va_list_tag")
                        .add("__gpr", model.scalar(ScalarKind.LONG))
                        .add("__fpr", model.scalar(ScalarKind.LONG))
                        .add("__overflow_arg_area", pointer)
                        .add("__reg_save_area", pointer)
                        .build(),
                1);
    }

    @Override
    public Lowering lower(Prototype prototype, CCompiler compiler) {
        return Lowering.of(prototype, new S390xClassifier(subtarget, prototype.model()));
    }

    @Override
    public String recordedAs() {
        return "s390x/s390x";
    }

    @Override
    public String multiarchProcessor() {
        return "s390x";
    }
}
