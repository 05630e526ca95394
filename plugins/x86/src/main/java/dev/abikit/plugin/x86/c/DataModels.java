package dev.abikit.plugin.x86.c;

import static dev.abikit.core.ctype.ScalarKind.BFLOAT16;
import static dev.abikit.core.ctype.ScalarKind.DOUBLE;
import static dev.abikit.core.ctype.ScalarKind.FLOAT128;
import static dev.abikit.core.ctype.ScalarKind.FLOAT16;
import static dev.abikit.core.ctype.ScalarKind.FLOAT32;
import static dev.abikit.core.ctype.ScalarKind.FLOAT32X;
import static dev.abikit.core.ctype.ScalarKind.FLOAT64;
import static dev.abikit.core.ctype.ScalarKind.FLOAT64X;
import static dev.abikit.core.ctype.ScalarKind.GNU_FLOAT128;
import static dev.abikit.core.ctype.ScalarKind.GNU_FLOAT80;
import static dev.abikit.core.ctype.ScalarKind.INT128;
import static dev.abikit.core.ctype.ScalarKind.LONG;
import static dev.abikit.core.ctype.ScalarKind.LONG_DOUBLE;
import static dev.abikit.core.ctype.ScalarKind.LONG_LONG;
import static dev.abikit.core.ctype.ScalarKind.UNSIGNED_INT;

import dev.abikit.core.ctype.ArrayType;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Quirk;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.ctype.ScalarKind;
import dev.abikit.core.ctype.ScalarType;
import dev.abikit.core.ctype.VoidType;
import dev.abikit.core.type.FloatType;
import dev.abikit.plugin.x86.cc.Level;
import dev.abikit.plugin.x86.cc.Platform;
import dev.abikit.plugin.x86.cc.Subtarget;
import dev.abikit.plugin.x86.cc.X86Abi;
import java.util.List;
import java.util.Optional;

/** C's types on each system, and the attributes and built-in types that each compiler knows there. */
final class DataModels {
    private static final Quirk GCC_BIT_INT = Quirk.of(CCompiler.GCC).since(14);
    private static final Quirk GCC_BF16 = Quirk.of(CCompiler.GCC).since(13);
    private static final Quirk CLANG_HALVES = Quirk.of(CCompiler.CLANG).since(15);

    /** {@code _BitInt} may have more than 128 bits. */
    private static final Quirk CLANG_WIDE_BIT_INT = Quirk.of(CCompiler.CLANG).since(16);

    /** The 16-bit floats can be laid out without SSE2, though not passed. */
    private static final Quirk HALVES_WITHOUT_SSE2 = Quirk.of(CCompiler.GCC).since(14);

    private static final Quirk PRESERVE_NONE = Quirk.of(CCompiler.CLANG).since(19);

    /** FreeBSD has {@code __float128}. */
    private static final Quirk FREEBSD_FLOAT128 = Quirk.of(CCompiler.CLANG).since(17);

    private final Subtarget subtarget;
    private final Platform platform;
    private final boolean wide;
    private final boolean gcc;
    private final DataModel.Builder model;
    private final boolean alignsDouble;
    /** System V on i386 aligns no scalar of 8 bytes beyond 4. */
    private final int eight;

    private DataModels(Subtarget subtarget, CCompiler compiler) {
        this.subtarget = subtarget;
        this.platform = subtarget.platform();
        this.wide = subtarget.is64Bit();
        this.gcc = compiler == CCompiler.GCC;
        this.model = DataModel.builder(compiler);
        // x86-64 gives an empty class no register class. On i386, only GCC gives it a slot.
        if (wide || !gcc) {
            model.ignoreEmptyClasses();
        }
        String alignment = subtarget.spec().lastOption("-malign-double", "-mno-align-double");
        this.alignsDouble = alignment.equals("-malign-double");
        boolean byDefault = platform.isWindows() && !(gcc && alignment.equals("-mno-align-double"));
        this.eight = wide || alignsDouble || byDefault ? 8 : 4;
    }

    static DataModel of(Subtarget subtarget, CCompiler compiler) {
        DataModels models = new DataModels(subtarget, compiler);
        models.integers();
        models.floats();
        models.records();
        models.attributes();
        return models.model.vaList(models::vaList).builtinTypes(models::builtin).build();
    }

    private void integers() {
        int word = subtarget.word();
        int longSize = platform.hasMicrosoftRuntime() ? 4 : word;
        model.pointer(word, word)
                .scalar(LONG, longSize, longSize)
                .scalar(LONG_LONG, 8, eight)
                .preferredAlignment(LONG_LONG, 8);
        if (wide) {
            model.scalar(INT128, 16, 16).threeLanesAsFour();
        }
        if (!gcc) {
            model.sizedPointers();
        }
        model.where(GCC_BIT_INT, since -> since.bitInts(65535, eight).preferredAlignment(ScalarKind.BIT_INT, 8))
                .where(CLANG_WIDE_BIT_INT, since -> since.bitInts(1 << 23, eight));
        if (!gcc) {
            model.bitInts(128, eight).scalar(ScalarKind.FP16, 2, 2);
        }
        if (gcc && !wide) {
            model.typedef("wchar_t", LONG);
        }
    }

    private void floats() {
        model.scalar(DOUBLE, 8, eight).preferredAlignment(DOUBLE, 8);
        longDouble();
        if (subtarget.cpu().level().reaches(Level.SSE2)) {
            if (gcc) {
                model.scalar(FLOAT16, 2, 2);
            }
            model.where(GCC_BF16, DataModels::halves).where(CLANG_HALVES, DataModels::halves);
        } else {
            model.where(HALVES_WITHOUT_SSE2, DataModels::halves);
        }
        boolean hasFloat128 = switch (platform) {
            case DARWIN, BARE, MSVC, UEFI, CYGWIN -> gcc;
            default -> true;
        };
        if (!gcc && subtarget.triple().system().equals("freebsd")) {
            model.where(FREEBSD_FLOAT128, since -> since.scalar(GNU_FLOAT128, 16, 16));
        } else if (hasFloat128) {
            model.scalar(GNU_FLOAT128, 16, 16);
        }
        if (gcc) {
            model.scalar(FLOAT32, 4, 4).scalar(FLOAT128, 16, 16);
            model.scalar(FLOAT64, 8, eight).preferredAlignment(FLOAT64, 8);
            model.scalar(FLOAT32X, 8, eight).preferredAlignment(FLOAT32X, 8);
            if (List.of("64", "128").contains(subtarget.spec().option("-mlong-double-"))) {
                // It has the x87's format only while long double does.
                model.scalar(FLOAT64X, 16, 16);
            } else {
                extended(FLOAT64X);
            }
            extended(GNU_FLOAT80);
        }
    }

    private static void halves(DataModel.Builder model) {
        model.scalar(FLOAT16, 2, 2).scalar(BFLOAT16, 2, 2);
    }

    private void longDouble() {
        String format = subtarget.spec().option("-mlong-double-");
        if (format.isEmpty() && platform == Platform.ANDROID) {
            format = wide ? "128" : "64";
        } else if (format.isEmpty()) {
            format = platform == Platform.MSVC || platform == Platform.UEFI ? "64" : "80";
        }
        switch (format) {
            case "64" -> model.scalar(LONG_DOUBLE, 8, eight).preferredAlignment(LONG_DOUBLE, gcc ? 8 : eight);
            case "128" -> model.scalar(LONG_DOUBLE, 16, 16);
            default -> extended(LONG_DOUBLE);
        }
        // Clang's -malign-double sets the alignment of long double too, even where that lowers it.
        if (alignsDouble && !gcc && subtarget.spec().option("-mlong-double-").isEmpty()) {
            ScalarType usual = model.build().scalar(LONG_DOUBLE);
            model.floating(LONG_DOUBLE, usual.format().orElseThrow(), (int) usual.size(), 8);
        }
    }

    private void extended(ScalarKind kind) {
        String option = subtarget.spec().lastOption("-m96bit-long-double", "-m128bit-long-double");
        boolean padded = wide || platform == Platform.DARWIN || option.equals("-m128bit-long-double");
        model.floating(kind, FloatType.X86_FP80, padded ? 16 : 12, padded ? 16 : 4);
    }

    private void records() {
        Level level = subtarget.cpu().level();

        model.msStructAttribute().maxAtomicAlignment(wide || gcc ? 16 : 8);
        if (gcc) {
            model.biggestAlignment(level.vectorBytes());
            if (eight == 4 && !(level.reaches(Level.MMX) && subtarget.cpu().hasMmx())) {
                model.vectorsAsIntegers();
            }
        }
        if (platform == Platform.DARWIN) {
            model.maxVectorAlignment(level.vectorBytes());
        }
    }

    private void attributes() {
        model.neutralAttributes("cdecl", "force_align_arg_pointer", "ms_hook_prologue", "nocf_check", "cf_check")
                .neutralAttributes("dllimport", "dllexport", "indirect_branch", "function_return", "min_vector_width")
                .conventions("target", "interrupt", X86Abi.SAVES_ALL, "vectorcall", "regcall");
        if (wide) {
            model.neutralAttributes("stdcall", "fastcall", "thiscall", "regparm", "sseregparm")
                    .neutralAttributes(platform.isWindows() ? "ms_abi" : "sysv_abi")
                    .conventions(platform.isWindows() ? "sysv_abi" : "ms_abi");
            if (!gcc && !platform.isWindows()) {
                model.conventions("preserve_most", "preserve_all")
                        .where(PRESERVE_NONE, since -> since.conventions("preserve_none"));
            }
        } else if (gcc) {
            model.conventions("stdcall", "fastcall", "thiscall", "regparm")
                    .conventions("sseregparm", "callee_pop_aggregate_return", "ms_abi", "sysv_abi");
        } else {
            model.conventions("stdcall", "fastcall", "thiscall", "regparm")
                    .neutralAttributes("sseregparm", "callee_pop_aggregate_return", "ms_abi", "sysv_abi");
        }
    }

    private CType vaList(DataModel types) {
        return wide && !platform.isWindows() ? systemVList(types) : types.pointerTo(types.scalar(ScalarKind.CHAR));
    }

    /** The lists of the convention that is not the system's own. */
    private Optional<CType> builtin(DataModel types, String name) {
        if (wide && name.equals("__builtin_ms_va_list")) {
            return Optional.of(types.pointerTo(types.scalar(ScalarKind.CHAR)));
        }
        return wide && gcc && name.equals("__builtin_sysv_va_list")
                ? Optional.of(systemVList(types))
                : Optional.empty();
    }

    private static CType systemVList(DataModel types) {
        RecordType tag = RecordType.struct(types, "__va_list_tag")
                .add("gp_offset", types.scalar(UNSIGNED_INT))
                .add("fp_offset", types.scalar(UNSIGNED_INT))
                .add("overflow_arg_area", types.pointerTo(VoidType.VOID))
                .add("reg_save_area", types.pointerTo(VoidType.VOID))
                .build();
        return new ArrayType(tag, 1);
    }
}
