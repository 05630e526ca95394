package dev.abikit.plugin.powerpc;

import dev.abikit.core.clower.CLowering;
import dev.abikit.core.clower.Lowering;
import dev.abikit.core.clower.Macros;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Leaf;
import dev.abikit.core.ctype.OpaqueType;
import dev.abikit.core.ctype.Prototype;
import dev.abikit.core.ctype.Quirk;
import dev.abikit.core.ctype.ScalarKind;
import dev.abikit.core.ctype.ScalarType;
import dev.abikit.core.ctype.VectorType;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.core.type.FloatType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** C on PowerPC: its compilers, types and macros. */
record PowerPcC(Subtarget subtarget) implements CLowering {
    /** An atomic type of more than 8 bytes keeps the size and alignment of the plain one. */
    private static final Quirk NARROW_ATOMICS = Quirk.of(CCompiler.CLANG).through(14);

    /** Only Clang is checked with musl, where {@code long double} is a {@code double}. */
    @Override
    public List<CCompiler> compilers() {
        return subtarget.spec().triple().isMusl() ? List.of(CCompiler.CLANG) : List.of(CCompiler.GCC, CCompiler.CLANG);
    }

    @Override
    public DataModel dataModel(CCompiler compiler) {
        int size = subtarget.longDouble().bits() / Byte.SIZE;
        DataModel.Builder model = DataModel.lp64(compiler)
                .unsignedChar()
                .floating(ScalarKind.LONG_DOUBLE, subtarget.longDouble(), size, size)
                .vaList(types -> types.pointerTo(types.scalar(ScalarKind.CHAR)))
                .where(NARROW_ATOMICS, types -> types.maxAtomicAlignment(8))
                .builtinTypes(this::builtinType)
                .neutralAttributes("longcall", "shortcall", "cdecl", "stdcall", "fastcall", "thiscall");
        boolean isGcc = compiler == CCompiler.GCC;
        if (subtarget.spec().hasFeature("float128", isGcc)) {
            model.scalar(ScalarKind.GNU_FLOAT128, 16, 16);
        }
        return (isGcc ? model.msStructAttribute() : model.scalar(ScalarKind.FP16, 2, 2)).build();
    }

    private Optional<CType> builtinType(DataModel model, String name) {
        if (name.equals("__ibm128") && subtarget.longDouble() == FloatType.PPC_FP128) {
            return Optional.of(model.scalar(ScalarKind.LONG_DOUBLE));
        }
        if (name.equals("__ieee128") && model.has(ScalarKind.GNU_FLOAT128)) {
            return Optional.of(model.scalar(ScalarKind.GNU_FLOAT128));
        }
        return List.of("__ibm128", "__vector_pair", "__vector_quad").contains(name)
                ? Optional.of(new OpaqueType(name, "'" + name + "' is not modelled in this configuration"))
                : Optional.empty();
    }

    @Override
    public Lowering lower(Prototype prototype, CCompiler compiler) {
        return Lowering.of(prototype, new PowerPcClassifier(prototype.model()));
    }

    /** In GNU C, GCC lists AltiVec's keywords as macros, but {@code #ifdef} does not see them. */
    @Override
    public void predefine(Macros macros, CCompiler compiler) {
        if (!macros.gnu()) {
            return;
        }
        for (String keyword : List.of("vector", "pixel", "bool", "_Bool", "__vector", "__pixel", "__bool")) {
            macros.undefine(keyword);
        }
    }

    @Override
    public String recordedAs() {
        return "powerpc/powerpc64le";
    }

    @Override
    public List<String> machineOptions(TargetSpec spec) {
        List<String> options = new ArrayList<>(CLowering.super.machineOptions(spec));
        if (!spec.abi().isEmpty()) {
            options.add("abi=" + spec.abi());
        }
        return options;
    }

    @Override
    public String multiarchProcessor() {
        return "powerpc64le";
    }

    /** Clang looks for a struct of one float or vector before it asks whether the class is trivial. */
    @Override
    public void checkInvisibleReference(CType type, DataModel model) {
        List<Leaf> leaves = type.leaves();
        if (model.compiler() != CCompiler.GCC
                && leaves.size() == 1
                && leaves.get(0).type().size() == type.size()
                && (leaves.get(0).type().canonical() instanceof VectorType
                        || (leaves.get(0).type().canonical() instanceof ScalarType scalar && scalar.isFloating()))) {
            throw new UnsupportedException("Clang passes '" + type + "' by value, against the C++ ABI");
        }
    }
}
