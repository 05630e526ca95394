package dev.abikit.plugin.riscv.c;

import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.OpaqueType;
import dev.abikit.core.ctype.Quirk;
import dev.abikit.core.ctype.ScalarKind;
import dev.abikit.plugin.riscv.cc.Subtarget;
import java.util.Optional;

/** The data models of RISC-V. */
final class RiscvTypes {
    private static final Quirk GCC_FLOAT16 = Quirk.of(CCompiler.GCC).since(13);
    private static final Quirk CLANG_BF16 = Quirk.of(CCompiler.CLANG).since(18);

    private RiscvTypes() {}

    static DataModel of(Subtarget subtarget, CCompiler compiler) {
        int xlen = subtarget.abi().xlen();
        DataModel.Builder model = DataModel.builder(compiler)
                .pointer(xlen, xlen)
                .scalar(ScalarKind.LONG, xlen, xlen)
                .scalar(ScalarKind.LONG_DOUBLE, 16, 16)
                .unsignedChar()
                .maxAtomicAlignment(16)
                .builtinTypes(RiscvTypes::scalableVector)
                .neutralAttributes("target", "cdecl", "stdcall", "fastcall", "thiscall");
        if (xlen == 8) {
            model.scalar(ScalarKind.INT128, 16, 16);
        }
        if (compiler == CCompiler.GCC) {
            model.scalar(ScalarKind.FLOAT32, 4, 4)
                    .scalar(ScalarKind.FLOAT64, 8, 8)
                    .scalar(ScalarKind.FLOAT32X, 8, 8)
                    .scalar(ScalarKind.FLOAT64X, 16, 16)
                    .scalar(ScalarKind.FLOAT128, 16, 16)
                    .where(GCC_FLOAT16, since -> since.scalar(ScalarKind.FLOAT16, 2, 2));
        } else {
            model.scalar(ScalarKind.FLOAT16, 2, 2)
                    .scalar(ScalarKind.FP16, 2, 2)
                    .where(CLANG_BF16, since -> since.scalar(ScalarKind.BFLOAT16, 2, 2))
                    .bitInts(128, 8);
        }
        return model.typedef("wint_t", ScalarKind.UNSIGNED_INT).build();
    }

    /** The vector extension's types have names such as {@code vint32m1_t}, {@code vfloat64m8_t} and {@code vbool4_t}. */
    private static Optional<CType> scalableVector(DataModel model, String name) {
        boolean isVector = name.startsWith("__rvv_")
                || (name.startsWith("v")
                        && name.endsWith("_t")
                        && name.matches("v((u?int|b?float)[0-9]+mf?[1248](x[2-8])?|bool[0-9]+)_t"));
        return isVector
                ? Optional.of(new OpaqueType(name, "'" + name + "' is a scalable vector, and those are not modelled"))
                : Optional.empty();
    }
}
