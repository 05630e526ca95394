package dev.abikit.core.attr;

import static dev.abikit.core.attr.Payload.INTEGER;
import static dev.abikit.core.attr.Payload.NONE;
import static dev.abikit.core.attr.Payload.RANGE_LIST;
import static dev.abikit.core.attr.Payload.TYPE;
import static dev.abikit.core.attr.Position.FUNCTION;
import static dev.abikit.core.attr.Position.PARAMETER;
import static dev.abikit.core.attr.Position.RESULT;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The table of attribute kinds: each one's keyword, bitcode code, payload and allowed positions.
 *
 * <p>It holds the 101 kinds of LLVM 22, the four that LLVM has retired, {@link #HWREG}, and two of LLVM 23.
 * They are listed in the order in which LLVM 22 prints them, and newer ones follow.
 */
public enum AttrKind {
    // Flags
    ALLOC_ALIGN("allocalign", 80, NONE, PARAMETER),
    ALLOCATED_POINTER("allocptr", 81, NONE, PARAMETER),
    ALWAYS_INLINE("alwaysinline", 2, NONE, FUNCTION),
    BUILTIN("builtin", 35, NONE, FUNCTION),
    COLD("cold", 36, NONE, FUNCTION),
    CONVERGENT("convergent", 43, NONE, FUNCTION),
    CORO_DESTROY_ONLY_WHEN_COMPLETE("coro_only_destroy_when_complete", 90, NONE, FUNCTION),
    CORO_ELIDE_SAFE("coro_elide_safe", 98, NONE, FUNCTION),
    DEAD_ON_RETURN("dead_on_return", 103, NONE, PARAMETER),
    DEAD_ON_UNWIND("dead_on_unwind", 91, NONE, PARAMETER),
    DISABLE_SANITIZER_INSTRUMENTATION("disable_sanitizer_instrumentation", 78, NONE, FUNCTION),
    FN_RET_THUNK_EXTERN("fn_ret_thunk_extern", 84, NONE, FUNCTION),
    HOT("hot", 72, NONE, FUNCTION),
    HYBRID_PATCHABLE("hybrid_patchable", 95, NONE, FUNCTION),
    IMM_ARG("immarg", 60, NONE, PARAMETER),
    IN_REG("inreg", 5, NONE, RESULT, PARAMETER),
    INLINE_HINT("inlinehint", 4, NONE, FUNCTION),
    JUMP_TABLE("jumptable", 40, NONE, FUNCTION),
    MIN_SIZE("minsize", 6, NONE, FUNCTION),
    MUST_PROGRESS("mustprogress", 70, NONE, FUNCTION),
    NAKED("naked", 7, NONE, FUNCTION),
    NEST("nest", 8, NONE, PARAMETER),
    NO_ALIAS("noalias", 9, NONE, RESULT, PARAMETER),
    NO_BUILTIN("nobuiltin", 10, NONE, FUNCTION),
    NO_CALLBACK("nocallback", 71, NONE, FUNCTION),
    NO_CF_CHECK("nocf_check", 56, NONE, FUNCTION),
    NO_CREATE_UNDEF_OR_POISON("nocreateundeforpoison", 105, NONE, FUNCTION),
    NO_DIVERGENCE_SOURCE("nodivergencesource", 100, NONE, FUNCTION),
    NO_DUPLICATE("noduplicate", 12, NONE, FUNCTION),
    NO_EXT("noext", 99, NONE, RESULT, PARAMETER),
    NO_FREE("nofree", 62, NONE, FUNCTION, PARAMETER),
    NO_IMPLICIT_FLOAT("noimplicitfloat", 13, NONE, FUNCTION),
    NO_INLINE("noinline", 14, NONE, FUNCTION),
    NO_MERGE("nomerge", 66, NONE, FUNCTION),
    NO_PROFILE("noprofile", 73, NONE, FUNCTION),
    NO_RECURSE("norecurse", 48, NONE, FUNCTION),
    NO_RED_ZONE("noredzone", 16, NONE, FUNCTION),
    NO_RETURN("noreturn", 17, NONE, FUNCTION),
    NO_SANITIZE_BOUNDS("nosanitize_bounds", 79, NONE, FUNCTION),
    NO_SANITIZE_COVERAGE("nosanitize_coverage", 76, NONE, FUNCTION),
    NO_SYNC("nosync", 63, NONE, FUNCTION),
    NO_UNDEF("noundef", 68, NONE, RESULT, PARAMETER),
    NO_UNWIND("nounwind", 18, NONE, FUNCTION),
    NON_LAZY_BIND("nonlazybind", 15, NONE, FUNCTION),
    NON_NULL("nonnull", 39, NONE, RESULT, PARAMETER),
    NULL_POINTER_IS_VALID("null_pointer_is_valid", 67, NONE, FUNCTION),
    OPT_FOR_FUZZING("optforfuzzing", 57, NONE, FUNCTION),
    OPTIMIZE_FOR_DEBUGGING("optdebug", 88, NONE, FUNCTION),
    OPTIMIZE_FOR_SIZE("optsize", 19, NONE, FUNCTION),
    OPTIMIZE_NONE("optnone", 37, NONE, FUNCTION),
    PRESPLIT_COROUTINE("presplitcoroutine", 83, NONE, FUNCTION),
    READ_NONE("readnone", 20, NONE, PARAMETER),
    READ_ONLY("readonly", 21, NONE, PARAMETER),
    RETURNED("returned", 22, NONE, PARAMETER),
    RETURNS_TWICE("returns_twice", 23, NONE, FUNCTION),
    SEXT("signext", 24, NONE, RESULT, PARAMETER),
    SAFE_STACK("safestack", 44, NONE, FUNCTION),
    SANITIZE_ADDRESS("sanitize_address", 30, NONE, FUNCTION),
    SANITIZE_ALLOC_TOKEN("sanitize_alloc_token", 104, NONE, FUNCTION),
    SANITIZE_HW_ADDRESS("sanitize_hwaddress", 55, NONE, FUNCTION),
    SANITIZE_MEM_TAG("sanitize_memtag", 64, NONE, FUNCTION),
    SANITIZE_MEMORY("sanitize_memory", 32, NONE, FUNCTION),
    SANITIZE_NUMERICAL_STABILITY("sanitize_numerical_stability", 93, NONE, FUNCTION),
    SANITIZE_REALTIME("sanitize_realtime", 96, NONE, FUNCTION),
    SANITIZE_REALTIME_BLOCKING("sanitize_realtime_blocking", 97, NONE, FUNCTION),
    SANITIZE_THREAD("sanitize_thread", 31, NONE, FUNCTION),
    SANITIZE_TYPE("sanitize_type", 101, NONE, FUNCTION),
    SHADOW_CALL_STACK("shadowcallstack", 58, NONE, FUNCTION),
    SKIP_PROFILE("skipprofile", 85, NONE, FUNCTION),
    SPECULATABLE("speculatable", 53, NONE, FUNCTION),
    SPECULATIVE_LOAD_HARDENING("speculative_load_hardening", 59, NONE, FUNCTION),
    STACK_PROTECT("ssp", 26, NONE, FUNCTION),
    STACK_PROTECT_REQ("sspreq", 27, NONE, FUNCTION),
    STACK_PROTECT_STRONG("sspstrong", 28, NONE, FUNCTION),
    STRICT_FP("strictfp", 54, NONE, FUNCTION),
    SWIFT_ASYNC("swiftasync", 75, NONE, PARAMETER),
    SWIFT_ERROR("swifterror", 47, NONE, PARAMETER),
    SWIFT_SELF("swiftself", 46, NONE, PARAMETER),
    WILL_RETURN("willreturn", 61, NONE, FUNCTION),
    WRITABLE("writable", 89, NONE, PARAMETER),
    WRITE_ONLY("writeonly", 52, NONE, PARAMETER),
    ZEXT("zeroext", 34, NONE, RESULT, PARAMETER),

    // Flags that LLVM has retired; an AttributeSet holds what replaced them
    NO_CAPTURE("nocapture", 11, NONE, PARAMETER),
    ARG_MEM_ONLY("argmemonly", 45, NONE, FUNCTION),
    INACCESSIBLE_MEM_ONLY("inaccessiblememonly", 49, NONE, FUNCTION),
    INACCESSIBLE_OR_ARG_MEM_ONLY("inaccessiblemem_or_argmemonly", 50, NONE, FUNCTION),

    // Kinds that carry a type
    BY_REF("byref", 69, TYPE, PARAMETER),
    BY_VAL("byval", 3, TYPE, PARAMETER),
    ELEMENT_TYPE("elementtype", 77, TYPE, PARAMETER),
    IN_ALLOCA("inalloca", 38, TYPE, PARAMETER),
    PREALLOCATED("preallocated", 65, TYPE, FUNCTION, PARAMETER),
    STRUCT_RET("sret", 29, TYPE, PARAMETER),

    // Kinds that carry an integer
    ALIGNMENT("align", 1, INTEGER, RESULT, PARAMETER),
    ALLOC_KIND("allockind", 82, INTEGER, FUNCTION),
    ALLOC_SIZE("allocsize", 51, INTEGER, FUNCTION),
    CAPTURES("captures", 102, INTEGER, PARAMETER),
    DEREFERENCEABLE("dereferenceable", 41, INTEGER, RESULT, PARAMETER),
    DEREFERENCEABLE_OR_NULL("dereferenceable_or_null", 42, INTEGER, RESULT, PARAMETER),
    /** Pins a parameter to the target register of this number. It has a code in {@link Dialect#HWREG} only. */
    HWREG("hwreg", 42, INTEGER, PARAMETER),
    MEMORY("memory", 86, INTEGER, FUNCTION),
    NO_FP_CLASS("nofpclass", 87, INTEGER, RESULT, PARAMETER),
    STACK_ALIGNMENT("alignstack", 25, INTEGER, FUNCTION, RESULT, PARAMETER),
    UW_TABLE("uwtable", 33, INTEGER, FUNCTION),
    VSCALE_RANGE("vscale_range", 74, INTEGER, FUNCTION),

    // Kinds that carry ranges
    RANGE("range", 92, Payload.RANGE, RESULT, PARAMETER),
    INITIALIZES("initializes", 94, RANGE_LIST, PARAMETER),

    // Kinds of LLVM 23
    NO_OUTLINE("nooutline", 107, NONE, FUNCTION),
    DENORMAL_FP_ENV("denormal_fpenv", 106, INTEGER, FUNCTION);

    private final String keyword;
    private final int code;
    private final Payload payload;
    private final int positions;

    AttrKind(String keyword, int code, Payload payload, Position... allowed) {
        int bits = 0;
        for (Position position : allowed) {
            bits |= position.bit();
        }
        this.keyword = keyword;
        this.code = code;
        this.payload = payload;
        this.positions = bits;
    }

    /** Returns the kind that LLVM text spells with this keyword. */
    public static Optional<AttrKind> ofKeyword(String keyword) {
        return Optional.ofNullable(Index.BY_KEYWORD.get(keyword));
    }

    /** Returns the kind that bitcode of this dialect stores under this code. */
    public static Optional<AttrKind> ofCode(long code, Dialect dialect) {
        if (code == HWREG.code) {
            return Optional.of(dialect == Dialect.HWREG ? HWREG : DEREFERENCEABLE_OR_NULL);
        }
        return Optional.ofNullable(Index.BY_CODE.get(code));
    }

    /** Returns the word that names this kind in LLVM text. */
    public String keyword() {
        return keyword;
    }

    /** Returns the number that names this kind in bitcode. */
    public int code() {
        return code;
    }

    /** Returns the sort of value that an attribute of this kind carries. */
    public Payload payload() {
        return payload;
    }

    /** Tells whether an attribute of this kind may stand at a position. */
    public boolean isAllowedAt(Position position) {
        return (positions & position.bit()) != 0;
    }

    /** Tells whether this kind only informs or steers the optimiser, so that no calling convention heeds it. */
    public boolean isHint() {
        return switch (this) {
            // What is known of a value, or of the memory behind it
            case NO_UNDEF, NON_NULL, RANGE, NO_FP_CLASS, DEREFERENCEABLE, DEREFERENCEABLE_OR_NULL, INITIALIZES -> true;
            case NO_ALIAS, CAPTURES, READ_NONE, READ_ONLY, WRITE_ONLY, WRITABLE, DEAD_ON_RETURN, DEAD_ON_UNWIND -> true;
            // What a function does
            case MEMORY, NO_FREE, NO_SYNC, NO_RECURSE, NO_CALLBACK, NO_UNWIND, NO_RETURN, WILL_RETURN -> true;
            case MUST_PROGRESS, SPECULATABLE, ALLOC_KIND, ALLOC_SIZE, ALLOC_ALIGN, ALLOCATED_POINTER -> true;
            // How to optimise it
            case ALWAYS_INLINE, INLINE_HINT, NO_INLINE, BUILTIN, NO_BUILTIN, COLD, HOT -> true;
            default -> false;
        };
    }

    /** Tells whether LLVM has replaced this kind with {@link #CAPTURES} or {@link #MEMORY}. */
    public boolean isRetired() {
        return this == NO_CAPTURE
                || this == ARG_MEM_ONLY
                || this == INACCESSIBLE_MEM_ONLY
                || this == INACCESSIBLE_OR_ARG_MEM_ONLY;
    }

    /** Returns this kind's place in the table, which is never stored. */
    @SuppressWarnings("EnumOrdinal") // It indexes a bit set in memory, as in EnumSet.
    int row() {
        return ordinal();
    }

    /** Built on the first look-up, which a signature without attributes never makes. */
    private static final class Index {
        static final Map<String, AttrKind> BY_KEYWORD = new HashMap<>(256);
        static final Map<Long, AttrKind> BY_CODE = new HashMap<>(256);

        static {
            for (AttrKind kind : values()) {
                BY_KEYWORD.put(kind.keyword, kind);
                BY_CODE.put((long) kind.code, kind);
            }
        }
    }
}
