package dev.abikit.target.arm.c;

import dev.abikit.core.cc.Abi;
import dev.abikit.core.clower.CLowering;
import dev.abikit.core.clower.Lowering;
import dev.abikit.core.clower.Macros;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Prototype;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.ctype.ScalarKind;
import dev.abikit.core.ctype.VoidType;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.ir.CallingConv;
import dev.abikit.target.arm.cc.ArmAbi;
import dev.abikit.target.arm.cc.Subtarget;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** C for 32-bit ARM. GCC is the default, but on Android, which has only Clang. */
public final class ArmCLowering implements CLowering {
    private final Subtarget subtarget;
    private final Subtarget forGcc;
    private final Subtarget forClang;
    private final DataModel gcc;
    private final DataModel clang;

    public ArmCLowering(Subtarget subtarget) {
        this.subtarget = subtarget;
        this.forGcc = subtarget.forC(CCompiler.GCC);
        this.forClang = subtarget.forC(CCompiler.CLANG);
        this.gcc = describe(subtarget, CCompiler.GCC);
        this.clang = describe(subtarget, CCompiler.CLANG);
    }

    private static DataModel describe(Subtarget subtarget, CCompiler compiler) {
        DataModel.Builder model = DataModel.builder(compiler)
                .unsignedChar()
                .unnamedBitFieldsAlign()
                .maxAtomicAlignment(subtarget.architecture().profile() == 'M' ? 4 : 8)
                .scalar(ScalarKind.FP16, 2, 2)
                .scalar(ScalarKind.BFLOAT16, 2, 2)
                .typedef("wchar_t", ScalarKind.UNSIGNED_INT)
                .vaList(own -> RecordType.struct(own, "__va_list")
                        .add("__ap", own.pointerTo(VoidType.VOID))
                        .build())
                .conventions("pcs", "target", "interrupt", "isr")
                .neutralAttributes("long_call", "short_call", "cdecl", "stdcall", "fastcall", "thiscall");
        if (!subtarget.isAndroid()) {
            model.maxVectorAlignment(8).largestAlignment(8);
        }
        if (compiler == CCompiler.CLANG) {
            model.scalar(ScalarKind.FLOAT16, 2, 2)
                    .bitInts(128, 8)
                    .vectorAttributes("neon_vector_type", "neon_polyvector_type");
        } else {
            model.scalar(ScalarKind.FLOAT32, 4, 4)
                    .scalar(ScalarKind.FLOAT64, 8, 8)
                    .scalar(ScalarKind.FLOAT32X, 8, 8);
        }
        if (subtarget.isLinux()) {
            typedefs(model, ScalarKind.INT, "int_fast16_t", "int_fast32_t");
        } else if (compiler == CCompiler.CLANG) {
            model.typedef("wint_t", ScalarKind.INT);
        } else {
            // AAPCS leaves the size of an enumeration to the platform. The typedefs are newlib's.
            model.shortEnums().typedef("char32_t", ScalarKind.UNSIGNED_LONG);
            typedefs(model, ScalarKind.LONG, "int32_t", "int_least32_t");
            typedefs(model, ScalarKind.INT, "int_fast8_t", "int_fast16_t", "int_fast32_t");
        }
        return model.build();
    }

    private static void typedefs(DataModel.Builder model, ScalarKind kind, String... signedNames) {
        for (String name : signedNames) {
            model.typedef(name, kind).typedef("u" + name, kind.unsigned());
        }
    }

    @Override
    public List<CCompiler> compilers() {
        return subtarget.isAndroid() ? List.of(CCompiler.CLANG) : List.of(CCompiler.GCC, CCompiler.CLANG);
    }

    @Override
    public DataModel dataModel(CCompiler compiler) {
        return compiler == CCompiler.GCC ? gcc : clang;
    }

    private Subtarget forC(CCompiler compiler) {
        return compiler == CCompiler.GCC ? forGcc : forClang;
    }

    @Override
    public Abi abi(Abi forIr, CCompiler compiler) {
        return new ArmAbi(forC(compiler));
    }

    @Override
    public void predefine(Macros macros, CCompiler compiler) {
        Predefined.macros(macros, forC(compiler), compiler);
    }

    @Override
    public Optional<String> header(String name, CCompiler compiler) {
        return Predefined.header(name);
    }

    @Override
    public String multiarch() {
        String library = StringUtils.substringBefore(subtarget.spec().triple().environment(), "eabi");
        return subtarget.isLinux() ? "arm-linux-" + library + (subtarget.hard() ? "eabihf" : "eabi") : "";
    }

    @Override
    public Lowering lower(Prototype prototype, CCompiler compiler) {
        CallingConv convention = convention(prototype, compiler);
        boolean vfp =
                convention.equals(CallingConv.C) ? subtarget.hard() : convention.equals(CallingConv.ARM_AAPCS_VFP);
        if (prototype.variadic() && convention.equals(CallingConv.ARM_AAPCS_VFP) && compiler == CCompiler.GCC) {
            throw new UnsupportedException("GCC rejects a variadic function with pcs(\"aapcs-vfp\")");
        }
        return Lowering.of(prototype, new Aapcs(forC(compiler), dataModel(compiler), vfp && !prototype.variadic()));
    }

    @Override
    public CallingConv convention(Prototype prototype, CCompiler compiler) {
        String target = prototype.conventions().getOrDefault("target", "thumb");
        if (!target.equals("thumb") && !target.equals("arm")) {
            throw new UnsupportedException("the attribute target(\"" + target + "\") is not modelled");
        }
        String pcs = prototype.conventions().getOrDefault("pcs", "default");
        return switch (pcs) {
            case "default" -> CallingConv.C;
            case "aapcs" -> CallingConv.ARM_AAPCS;
            case "aapcs-vfp" -> CallingConv.ARM_AAPCS_VFP;
            default -> throw new UnsupportedException("the attribute pcs(\"" + pcs + "\") is not modelled");
        };
    }
}
