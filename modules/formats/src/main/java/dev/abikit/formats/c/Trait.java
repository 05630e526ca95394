package dev.abikit.formats.c;

import static dev.abikit.core.ctype.CCompiler.CLANG;
import static dev.abikit.core.ctype.CCompiler.GCC;

import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.DataModel;

/** The points on which the compilers read the same declaration differently, each with the compiler that has it. */
enum Trait {
    /** The pragmas in force at a record's closing brace count, rather than those at its opening one. */
    PRAGMAS_AT_CLOSING_BRACE(GCC),
    /** Of several alignments of one type, the last that is processed counts, rather than the largest. */
    LAST_ALIGNMENT_WINS(GCC),
    /** The attributes in {@code struct ATTRIBUTES s;} apply to the later definition. */
    FORWARD_ATTRIBUTES_COUNT(CLANG),
    /** {@code _Alignof}, unlike {@code __alignof__}, stops at the largest alignment unless an attribute asks for more. */
    ALIGNOF_IS_CAPPED(GCC),
    /** A cast yields the type behind its typedefs, without their alignment. */
    CAST_DROPS_TYPEDEF(GCC),
    /** The elements of an array lack the alignment that {@code _Atomic} would add. */
    ARRAY_DROPS_ATOMIC_ALIGNMENT(GCC),
    /** An atomic value is passed by rules of its own, and not as its plain type. */
    ATOMICS_PASSED_APART(CLANG),
    /** Whatever fits an integer register pair has at most that integer's alignment as a member, even a record. */
    MEMBERS_ALIGNED_BY_MODE(GCC),
    /** {@code transparent_union} on a typedef marks the union under all of its names, and makes no new type. */
    TRANSPARENCY_MARKS_UNION(CLANG),
    /** A transparent union needs members of one size, of any kind, rather than a first member that fills it. */
    TRANSPARENCY_NEEDS_EQUAL_SIZES(CLANG),
    /** If an int cannot hold one enumerator, all take the enum's type, as in C23. */
    ENUMERATORS_WIDEN_TOGETHER(CLANG),
    /** An enum with {@code mode} is signed whatever its values. */
    ENUM_WITH_MODE_IS_SIGNED(CLANG),
    /** {@code mode(word)} is as wide as a pointer, rather than as a register. */
    WORD_MODE_IS_POINTER(CLANG),
    /** A calling convention finds its function through any number of pointers and arrays, rather than one pointer. */
    CONVENTION_SEEKS_FUNCTION(CLANG),
    /** A redeclaration that names no calling convention keeps the earlier one. */
    CONVENTION_IS_INHERITED(CLANG),
    /** The attribute {@code ext_vector_type} exists. */
    EXTENDED_VECTORS(CLANG),
    /** The pragmas {@code ms_struct}, {@code options align}, {@code align} and {@code clang attribute} are heeded. */
    CLANG_PRAGMAS(CLANG),
    /** The pragmas {@code GCC target}, {@code GCC optimize} and {@code scalar_storage_order} are heeded. */
    GCC_PRAGMAS(GCC);

    private final CCompiler compiler;

    Trait(CCompiler compiler) {
        this.compiler = compiler;
    }

    boolean holds(DataModel model) {
        return model.compiler() == compiler;
    }
}
