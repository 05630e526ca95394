package dev.abikit.target.riscv.c;

import dev.abikit.core.clower.CLowering;
import dev.abikit.core.clower.Lowering;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Prototype;
import dev.abikit.core.ctype.ScalarKind;
import dev.abikit.core.target.Triple;
import dev.abikit.core.type.FloatType;
import dev.abikit.target.riscv.cc.NamedAbi;
import dev.abikit.target.riscv.cc.Subtarget;
import java.util.List;

/** C on RISC-V: its compilers, types and macros. */
public final class RiscvCLowering implements CLowering {
    private final Subtarget subtarget;
    private final NamedAbi abi;
    private final Triple triple;
    private final DataModel gcc;
    private final DataModel clang;

    public RiscvCLowering(Subtarget subtarget) {
        this.subtarget = subtarget;
        this.abi = subtarget.abi();
        this.triple = subtarget.triple();
        this.gcc = describe(CCompiler.GCC);
        this.clang = describe(CCompiler.CLANG);
    }

    private DataModel describe(CCompiler compiler) {
        int xlen = abi.xlen();
        DataModel.Builder model = DataModel.builder(compiler)
                .pointer(xlen, xlen)
                .scalar(ScalarKind.LONG, xlen, xlen)
                .scalar(ScalarKind.LONG_DOUBLE, 16, 16)
                .unsignedChar()
                .maxAtomicAlignment(16)
                .neutralAttributes("cdecl", "stdcall", "fastcall", "thiscall");
        if (xlen == 8) {
            model.scalar(ScalarKind.INT128, 16, 16);
        }
        if (compiler == CCompiler.GCC) {
            model.scalar(ScalarKind.FLOAT32, 4, 4)
                    .scalar(ScalarKind.FLOAT64, 8, 8)
                    .scalar(ScalarKind.FLOAT32X, 8, 8)
                    .scalar(ScalarKind.FLOAT64X, 16, 16)
                    .scalar(ScalarKind.FLOAT128, 16, 16);
        } else {
            model.scalar(ScalarKind.FLOAT16, 2, 2)
                    .scalar(ScalarKind.FP16, 2, 2)
                    .floating(ScalarKind.BFLOAT16, FloatType.BFLOAT, 2, 2)
                    .bitInts(128, 8);
        }
        if (triple.system().equals("openbsd")) {
            model.typedef("wint_t", ScalarKind.INT)
                    .typedef("int64_t", ScalarKind.LONG_LONG)
                    .typedef("intmax_t", ScalarKind.LONG_LONG);
        }
        return model.build();
    }

    /** GCC is the default where it builds the system. GCC 12 has no LP64E. */
    @Override
    public List<CCompiler> compilers() {
        boolean hasGcc = switch (triple.system()) {
            case "", "none", "espidf", "nuttx", "rtems", "zephyr" -> true;
            case "linux" -> !triple.environment().equals("android");
            default -> false;
        };
        return hasGcc && abi != NamedAbi.LP64E ? List.of(CCompiler.GCC, CCompiler.CLANG) : List.of(CCompiler.CLANG);
    }

    @Override
    public DataModel dataModel(CCompiler compiler) {
        return compiler == CCompiler.GCC ? gcc : clang;
    }

    @Override
    public Lowering lower(Prototype prototype, CCompiler compiler) {
        return Lowering.of(prototype, new RiscvClassifier(subtarget, dataModel(compiler)));
    }
}
