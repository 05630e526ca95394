package dev.abikit.formats.cpp;

import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Quirk;
import dev.abikit.core.ctype.ScalarKind;
import dev.abikit.core.ctype.ScalarType;
import java.nio.ByteOrder;
import java.util.Optional;

/**
 * The macros that follow from a data model, for a platform that was not recorded as it is. Each replaces one that the compiler
 * has or may have, so no compiler gains a name that is another's.
 */
final class ModelMacros {
    private static final double DIGITS_PER_BIT = 0.3010299956639812;

    /** The fast integers are the C library's. Other compilers give the least ones, which the library's header overrules. */
    private static final Quirk FAST_INTEGERS_OF_LIBRARY = Quirk.of(CCompiler.GCC);

    /** {@code __BIGGEST_ALIGNMENT__} is what the attribute {@code aligned} gives with no argument. */
    private static final Quirk BIGGEST_IS_DEFAULT_ALIGNMENT = Quirk.of(CCompiler.GCC);

    private final Facts macros;
    private final DataModel model;

    ModelMacros(Facts macros, DataModel model) {
        this.macros = macros;
        this.model = model;
    }

    /** Corrects a recording for the options that change a type, such as {@code -fshort-wchar}. */
    static void correct(Facts macros, DataModel model) {
        boolean signed = model.scalar(ScalarKind.CHAR).signed();
        macros.put("__CHAR_UNSIGNED__", signed ? Facts.UNDEFINED : Facts.ONE);
        for (String prefix : new String[] {"__GCC_ATOMIC_", "__CLANG_ATOMIC_"}) {
            if (Facts.isDefinition(macros.get(prefix + "CHAR8_T_LOCK_FREE"))) {
                macros.put(prefix + "CHAR8_T_LOCK_FREE", macros.get(prefix + "CHAR_LOCK_FREE"));
            }
        }
        if (!signed && Facts.isDefinition(macros.get("_MSC_VER"))) {
            macros.put("_CHAR_UNSIGNED", Facts.ONE);
        }
        if (!macros.get("__SIZEOF_WCHAR_T__")
                .equals(" " + Machine.typedef(model, "wchar_t").size())) {
            new ModelMacros(macros, model).shortWideCharacters();
        }
    }

    private void shortWideCharacters() {
        character("WCHAR", "wchar_t");
        for (String prefix : new String[] {"__GCC_ATOMIC_", "__CLANG_ATOMIC_"}) {
            macros.put(prefix + "WCHAR_T_LOCK_FREE", macros.get(prefix + "SHORT_LOCK_FREE"));
        }
        macros.put("__GNUC_WIDE_EXECUTION_CHARSET_NAME", Facts.DOUBTFUL);
        macros.put("__clang_wide_literal_encoding__", Facts.DOUBTFUL);
        macros.put(
                "__WCHAR_UNSIGNED__",
                macros.get(ComputedMacros.CLANG_VERSION).equals(Facts.COMPUTED) ? Facts.ONE : Facts.UNDEFINED);
    }

    void defineAll() {
        byteOrder();
        sizes();
        describe("SCHAR", model.scalar(ScalarKind.SIGNED_CHAR));
        describe("SHRT", model.scalar(ScalarKind.SHORT));
        describe("INT", model.scalar(ScalarKind.INT));
        describe("LONG", model.scalar(ScalarKind.LONG));
        describe("LONG_LONG", model.scalar(ScalarKind.LONG_LONG));
        describe("LLONG", model.scalar(ScalarKind.LONG_LONG));
        describe("SIZE", Machine.typedef(model, "size_t"));
        describe("PTRDIFF", Machine.typedef(model, "ptrdiff_t"));
        character("WCHAR", "wchar_t");
        character("WINT", "wint_t");
        pair("INTPTR", "intptr_t");
        pair("INTMAX", "intmax_t");
        boolean ofLibrary = FAST_INTEGERS_OF_LIBRARY.holds(model);
        for (int bits = 8; bits <= 64; bits *= 2) {
            pair("INT" + bits, "int" + bits + "_t");
            pair("INT_LEAST" + bits, "int_least" + bits + "_t");
            pair("INT_FAST" + bits, (ofLibrary ? "int_fast" : "int_least") + bits + "_t");
        }
        for (int bits = 16; bits <= 32; bits *= 2) {
            Optional<ScalarType> type = typedef("char" + bits + "_t");
            if (type.isPresent()) {
                describe("CHAR" + bits, type.get());
            }
        }
        floating("FLT", ScalarKind.FLOAT);
        floating("DBL", ScalarKind.DOUBLE);
        floating("LDBL", ScalarKind.LONG_DOUBLE);
        floating("FLT16", ScalarKind.FLOAT16);
        floating("FLT32", ScalarKind.FLOAT32);
        floating("FLT64", ScalarKind.FLOAT64);
        floating("FLT128", ScalarKind.FLOAT128);
        floating("FLT32X", ScalarKind.FLOAT32X);
        floating("FLT64X", ScalarKind.FLOAT64X);
    }

    private void byteOrder() {
        boolean big = model.byteOrder().equals(ByteOrder.BIG_ENDIAN);
        String order = big ? "__ORDER_BIG_ENDIAN__" : "__ORDER_LITTLE_ENDIAN__";
        replace("__BYTE_ORDER__", order);
        replace("__FLOAT_WORD_ORDER__", order);
        flag("__BIG_ENDIAN__", big);
        flag("__LITTLE_ENDIAN__", !big);
    }

    private void sizes() {
        long intSize = model.scalar(ScalarKind.INT).size();
        long longSize = model.scalar(ScalarKind.LONG).size();
        size("SHORT", ScalarKind.SHORT);
        size("INT", ScalarKind.INT);
        size("LONG", ScalarKind.LONG);
        size("LONG_LONG", ScalarKind.LONG_LONG);
        size("INT128", ScalarKind.INT128);
        size("FLOAT", ScalarKind.FLOAT);
        size("DOUBLE", ScalarKind.DOUBLE);
        size("LONG_DOUBLE", ScalarKind.LONG_DOUBLE);
        size("FLOAT128", ScalarKind.GNU_FLOAT128);
        size("FLOAT80", ScalarKind.GNU_FLOAT80);
        replace("__SIZEOF_POINTER__", model.pointerSize());
        replace("__POINTER_WIDTH__", (long) model.pointerSize() * Byte.SIZE);
        boolean lp64 = intSize == 4 && longSize == 8 && model.pointerSize() == 8;
        flag("_LP64", lp64);
        flag("__LP64__", lp64);
        if (intSize != 4 || longSize != 4 || model.pointerSize() != 4) {
            flag("_ILP32", false);
            flag("__ILP32__", false);
        }
        if (BIGGEST_IS_DEFAULT_ALIGNMENT.holds(model) && !Facts.isDefinition(macros.get("__BIGGEST_ALIGNMENT__"))) {
            replace("__BIGGEST_ALIGNMENT__", model.largestAlignment());
        }
    }

    private void size(String name, ScalarKind kind) {
        if (model.has(kind)) {
            replace("__SIZEOF_" + name + "__", model.scalar(kind).size());
        } else {
            flag("__SIZEOF_" + name + "__", false);
        }
    }

    private void character(String name, String typedef) {
        ScalarType type = Machine.typedef(model, typedef);
        describe(name, type);
        replace("__" + name + "_MIN__", type.signed() ? "(-__" + name + "_MAX__ - 1)" : "0" + suffix(type));
        flag("__" + name + "_UNSIGNED__", !type.signed());
    }

    /** What a data model does not know stays in doubt. */
    private void pair(String name, String typedef) {
        Optional<ScalarType> signed = typedef(typedef);
        if (signed.isPresent()) {
            describe(name, signed.get());
            describe("U" + name, model.scalar(signed.get().kind().unsigned()));
        } else {
            macros.put("__" + name + "_*", Facts.DOUBTFUL);
            macros.put("__U" + name + "_*", Facts.DOUBTFUL);
        }
    }

    private void describe(String name, ScalarType type) {
        long maximum = -1L >>> (Long.SIZE - type.size() * Byte.SIZE + (type.signed() ? 1 : 0));
        String suffix = suffix(type);
        replace("__" + name + "_TYPE__", type.kind().spelling());
        replace("__" + name + "_MAX__", Long.toUnsignedString(maximum) + suffix);
        replace("__" + name + "_WIDTH__", type.size() * Byte.SIZE);
        replace("__SIZEOF_" + name + "_T__", type.size());
        replace("__" + name + "_C_SUFFIX__", suffix);
        if (!macros.get("__" + name + "_C").equals(Facts.UNDEFINED)) {
            macros.put("__" + name + "_C", suffix.isEmpty() ? "(c) c" : "(c) c ## " + suffix);
        }
    }

    private void floating(String name, ScalarKind kind) {
        String prefix = "__" + name + "_";
        if (!model.has(kind)) {
            for (String macro : macros.values.keySet().toArray(new String[0])) {
                if (macro.startsWith(prefix) && macros.get(macro).equals(Facts.DOUBTFUL)) {
                    flag(macro, false);
                }
            }
            return;
        }
        switch (model.scalar(kind).format().orElseThrow()) {
            case HALF -> floating(prefix, 11, 16, -13);
            case BFLOAT -> floating(prefix, 8, 128, -125);
            case FLOAT -> floating(prefix, 24, 128, -125);
            case DOUBLE -> floating(prefix, 53, 1024, -1021);
            case X86_FP80 -> floating(prefix, 64, 16384, -16381);
            case FP128 -> floating(prefix, 113, 16384, -16381);
            case PPC_FP128 -> floating(prefix, 106, 1024, -968);
        }
    }

    /** By the formulas of C17 5.2.4.2.2. The floating values of another format than the recorded one are in doubt. */
    private void floating(String prefix, int precision, int maxExponent, int minExponent) {
        if (macros.get(prefix + "MANT_DIG__").equals(" " + precision)) {
            return;
        }
        for (String value : new String[] {"MAX__", "MIN__", "NORM_MAX__", "DENORM_MIN__", "EPSILON__"}) {
            if (Facts.isDefinition(macros.get(prefix + value))) {
                macros.put(prefix + value, Facts.DOUBTFUL);
            }
        }
        replace(prefix + "MANT_DIG__", precision);
        replace(prefix + "MAX_EXP__", maxExponent);
        replace(prefix + "MIN_EXP__", "(" + minExponent + ")");
        replace(prefix + "DIG__", (long) ((precision - 1) * DIGITS_PER_BIT));
        replace(prefix + "DECIMAL_DIG__", (long) (precision * DIGITS_PER_BIT) + 2);
        replace(prefix + "MAX_10_EXP__", (long) (maxExponent * DIGITS_PER_BIT));
        replace(prefix + "MIN_10_EXP__", "(" + (long) ((minExponent - 1) * DIGITS_PER_BIT) + ")");
    }

    private Optional<ScalarType> typedef(String name) {
        Optional<CType> type = model.standardTypedef(name);
        return type.isPresent() && type.get().canonical() instanceof ScalarType scalar
                ? Optional.of(scalar)
                : Optional.empty();
    }

    private String suffix(ScalarType type) {
        return switch (type.kind()) {
            case LONG -> "L";
            case UNSIGNED_LONG -> "UL";
            case LONG_LONG -> "LL";
            case UNSIGNED_LONG_LONG -> "ULL";
            default ->
                type.signed() || type.size() < model.scalar(ScalarKind.INT).size() ? "" : "U";
        };
    }

    private void flag(String name, boolean holds) {
        if (holds) {
            replace(name, 1);
        } else {
            macros.put(name, Facts.UNDEFINED);
        }
    }

    private void replace(String name, long value) {
        replace(name, Long.toString(value));
    }

    private void replace(String name, String replacement) {
        if (!macros.get(name).equals(Facts.UNDEFINED)) {
            macros.put(name, " " + replacement);
        }
    }
}
