package dev.abikit.core.ctype;

/** The integer and real floating types. The standard integers come first, in order of rank. */
public enum ScalarKind {
    BOOL("_Bool"),
    CHAR("char"),
    SIGNED_CHAR("signed char"),
    UNSIGNED_CHAR("unsigned char"),
    SHORT("short"),
    UNSIGNED_SHORT("unsigned short"),
    INT("int"),
    UNSIGNED_INT("unsigned int"),
    LONG("long"),
    UNSIGNED_LONG("unsigned long"),
    LONG_LONG("long long"),
    UNSIGNED_LONG_LONG("unsigned long long"),
    INT128("__int128"),
    UNSIGNED_INT128("unsigned __int128"),
    FLOAT("float"),
    DOUBLE("double"),
    LONG_DOUBLE("long double"),
    FLOAT16("_Float16"),
    FLOAT32("_Float32"),
    FLOAT64("_Float64"),
    FLOAT128("_Float128"),
    FLOAT32X("_Float32x"),
    FLOAT64X("_Float64x"),
    /** A half that is only stored. It is promoted as a {@code float} is. */
    FP16("__fp16"),
    BFLOAT16("__bf16"),
    GNU_FLOAT80("__float80"),
    GNU_FLOAT128("__float128"),
    /** What holds a {@linkplain DataModel#bitInt bit-precise integer}. Its size depends on the width. */
    BIT_INT("_BitInt"),
    UNSIGNED_BIT_INT("unsigned _BitInt");

    private final String spelling;

    ScalarKind(String spelling) {
        this.spelling = spelling;
    }

    /** The type's name in C. */
    public String spelling() {
        return spelling;
    }

    boolean isFloating() {
        return compareTo(FLOAT) >= 0 && compareTo(BIT_INT) < 0;
    }

    /** The unsigned type of the same rank, or this kind if it is unsigned or floating. */
    public ScalarKind unsigned() {
        return switch (this) {
            case CHAR, SIGNED_CHAR -> UNSIGNED_CHAR;
            case SHORT -> UNSIGNED_SHORT;
            case INT -> UNSIGNED_INT;
            case LONG -> UNSIGNED_LONG;
            case LONG_LONG -> UNSIGNED_LONG_LONG;
            case INT128 -> UNSIGNED_INT128;
            case BIT_INT -> UNSIGNED_BIT_INT;
            default -> this;
        };
    }
}
