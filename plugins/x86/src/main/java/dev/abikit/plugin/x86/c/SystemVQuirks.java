package dev.abikit.plugin.x86.c;

import static dev.abikit.core.ctype.CCompiler.CLANG;
import static dev.abikit.core.ctype.CCompiler.GCC;

import dev.abikit.core.ctype.Quirk;

/** Where the compilers depart from System V's rules for x86-64, or decide what those leave open. */
final class SystemVQuirks {
    // The source of these is classify_argument, in GCC's config/i386/i386.cc.

    /** A flexible array member is passed over. */
    static final Quirk SKIPS_FLEXIBLE_ARRAY = Quirk.of(GCC);

    /** A record of no size is not looked into. */
    static final Quirk SKIPS_EMPTY_RECORD = Quirk.of(GCC);

    /** A scalar is unaligned if its offset is no multiple of its size, whatever the type that holds it asks for. */
    static final Quirk ALIGNS_SCALARS_BY_SIZE = Quirk.of(GCC);

    /** A bit-field is a plain integer in a union, and where it has the width and the place of one. */
    static final Quirk WIDENS_BIT_FIELDS = Quirk.of(GCC);

    /** Only an array's first element is classified, and its classes are repeated. */
    static final Quirk REPEATS_FIRST_ELEMENT = Quirk.of(GCC);

    /** A vector of one float has class MEMORY whatever its size, and not only if the float is a double. */
    static final Quirk ANY_ONE_FLOAT_VECTOR_IS_MEMORY = Quirk.of(GCC);

    /** A vector of floats has class SSE even if it is smaller than an eightbyte. */
    static final Quirk SHORT_FLOAT_VECTOR_IS_SSE = Quirk.of(GCC);

    // The source of these is X86_64ABIInfo::classify, in Clang's CodeGen/Targets/X86.cpp.

    /** An atomic member has class MEMORY. */
    static final Quirk ATOMIC_IS_MEMORY = Quirk.of(CLANG);

    /** A struct with a flexible array member has class MEMORY. */
    static final Quirk FLEXIBLE_ARRAY_IS_MEMORY = Quirk.of(CLANG);

    /** An unnamed bit-field is passed over. */
    static final Quirk SKIPS_UNNAMED_BIT_FIELD = Quirk.of(CLANG);

    /** A struct of more than 16 bytes has class MEMORY unless each member fills it. */
    static final Quirk WIDE_STRUCT_NEEDS_ONE_MEMBER = Quirk.of(CLANG);

    /** A member is unaligned if its offset is no multiple of its type's alignment, even if it is a record. */
    static final Quirk ALIGNS_MEMBERS_BY_TYPE = Quirk.of(CLANG);

    /** A typedef's alignment counts when a member is judged to be unaligned. */
    static final Quirk ALIGNS_MEMBERS_BY_TYPEDEF = Quirk.of(CLANG).through(18);

    /** Only the first two eightbytes count in a union that a vector register can hold. */
    static final Quirk JUDGES_WIDE_UNION_BY_ITS_START = Quirk.of(CLANG);

    /** On Darwin and FreeBSD, a vector of one 64-bit integer keeps the class INTEGER that it had in early versions. */
    static final Quirk OLD_M64 = Quirk.of(CLANG);

    // These show in the code that the compilers make.

    /** A vector of class MEMORY still returns in registers, as many as it needs. */
    static final Quirk RETURNS_ANY_VECTOR = Quirk.of(CLANG);

    /** A small transparent union is extended as its first member is, if it takes a register. */
    static final Quirk EXTENDS_UNION_IN_REGISTER = Quirk.of(CLANG);

    /** An SSE eightbyte is moved as the floats that are found in it. See {@link ClangFloats}. */
    static final Quirk MOVES_FLOATS_ONE_BY_ONE = Quirk.of(CLANG);

    /** A variadic function's named wide vectors keep their registers. */
    static final Quirk NAMED_WIDE_VECTOR_KEEPS_REGISTER = Quirk.of(GCC);

    /** Calls keep a wide unnamed vector out of its register, but overlook one in a union. */
    static final Quirk OVERLOOKS_WIDE_UNION = Quirk.of(GCC);

    /** A {@code long double} returns on the x87 stack under every convention. */
    static final Quirk ALWAYS_RETURNS_ON_X87 = Quirk.of(GCC);

    /** Where registers run short, the halves of an {@code __int128} are placed as two words: apart, and aligned to 8. */
    static final Quirk SPLITS_INT128 = Quirk.of(CLANG).through(17);

    /** An {@code __int128} that finds only r9 free goes on the stack, and leaves r9 unused. */
    static final Quirk INT128_USES_UP_R9 = Quirk.of(CLANG).since(18).through(19);

    /** A 128-bit integer for which Clang has counted two registers is handed to LLVM whole, and not as two words. */
    static final Quirk KEEPS_INT128_WHOLE = Quirk.of(CLANG).since(22);

    /** Optimised code scrambles the {@code __bf16} members of an aggregate that it loads into a register. */
    static final Quirk SCRAMBLES_BF16_MEMBERS = Quirk.of(CLANG).through(16);

    /** {@code va_arg} looks on the stack for a record that has nothing to pass, and so loses its place there. */
    static final Quirk READS_EMPTY_RECORD_FROM_STACK = Quirk.of(CLANG).through(18);

    private SystemVQuirks() {}
}
