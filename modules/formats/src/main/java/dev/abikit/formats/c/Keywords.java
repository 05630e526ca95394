package dev.abikit.formats.c;

/** The reserved words of C and GNU C, by the part that they play in a declaration. */
final class Keywords {
    enum Role {
        /** A word of a basic type, such as {@code unsigned}. */
        BASIC_TYPE,
        /** A type of some compiler that has no layout here. */
        UNMODELLED_TYPE,
        QUALIFIER,
        /** A storage class or another specifier that does not affect the type. */
        IGNORED,
        /** A specifier with a syntax of its own. */
        SPECIFIER,
        /** A word that cannot start a declaration. */
        OTHER,
        NONE
    }

    private Keywords() {}

    /** The usual spelling of a word that has several. */
    static String standard(String word) {
        return switch (word) {
            case "__const", "__const__" -> "const";
            case "__volatile", "__volatile__" -> "volatile";
            case "__restrict", "__restrict__" -> "restrict";
            case "__signed", "__signed__" -> "signed";
            case "__inline", "__inline__" -> "inline";
            case "__complex", "__complex__" -> "_Complex";
            case "__attribute" -> "__attribute__";
            case "__asm" -> "__asm__";
            case "__typeof", "__typeof_unqual", "__typeof_unqual__" -> "__typeof__";
            case "__alignof" -> "__alignof__";
            case "__int128__" -> "__int128";
            default -> word;
        };
    }

    /** The reserved word that a name stands for by a standard header, C23 or Microsoft, unless the source declares the name. */
    static String ifUndeclared(String word) {
        return switch (word) {
            case "alignas" -> "_Alignas";
            case "alignof" -> "_Alignof";
            case "asm" -> "__asm__";
            case "noreturn" -> "_Noreturn";
            case "offsetof" -> "__builtin_offsetof";
            case "static_assert" -> "_Static_assert";
            case "thread_local" -> "_Thread_local";
            case "constexpr" -> "static";
            case "typeof", "typeof_unqual" -> "__typeof__";
            case "_cdecl", "_stdcall", "_fastcall", "_thiscall", "_vectorcall", "_declspec" -> "_" + word;
            case "__forceinline", "_inline", "__w64" -> "inline";
            case "__noreturn" -> "_Noreturn";
            case "__int8", "_int8" -> "char";
            case "__int16", "_int16" -> "short";
            case "__int32", "_int32" -> "int";
            case "__int64", "_int64" -> "long long";
            default -> word;
        };
    }

    /** Whether a word is Microsoft's keyword for the attribute of the same name, less its underscores. */
    static boolean isConvention(String word) {
        return switch (word) {
            case "__cdecl", "__stdcall", "__fastcall", "__thiscall", "__vectorcall", "__regcall", "__pascal" -> true;
            default -> false;
        };
    }

    /** The name of an attribute, less the two underscores that it may have on each side. */
    static String unwrapped(String word) {
        boolean wrapped = word.length() > 4 && word.startsWith("__") && word.endsWith("__");
        return wrapped ? word.substring(2, word.length() - 2) : word;
    }

    static Role roleOf(String word) {
        return switch (standard(word)) {
            case "void",
                    "_Bool",
                    "char",
                    "short",
                    "int",
                    "long",
                    "long long",
                    "__int128",
                    "float",
                    "double",
                    "signed",
                    "unsigned",
                    "_Complex" -> Role.BASIC_TYPE;
            case "_Decimal32", "_Decimal64", "_Decimal128", "_Fract", "_Accum", "_Sat", "_Imaginary", "__auto_type" ->
                Role.UNMODELLED_TYPE;
            case "const",
                    "volatile",
                    "restrict",
                    "_Atomic",
                    "_Nonnull",
                    "_Nullable",
                    "_Null_unspecified",
                    "_Nullable_result",
                    "__unaligned",
                    "__ptr32",
                    "__ptr64",
                    "__sptr",
                    "__uptr" -> Role.QUALIFIER;
            case "extern",
                    "static",
                    "auto",
                    "register",
                    "inline",
                    "_Noreturn",
                    "_Thread_local",
                    "__thread",
                    "__extension__" -> Role.IGNORED;
            case "typedef",
                    "struct",
                    "union",
                    "enum",
                    "__typeof__",
                    "_Alignas",
                    "_BitInt",
                    "__attribute__",
                    "__declspec" -> Role.SPECIFIER;
            case "sizeof",
                    "_Alignof",
                    "__alignof__",
                    "__builtin_offsetof",
                    "_Generic",
                    "_Static_assert",
                    "__asm__",
                    "if",
                    "else",
                    "for",
                    "while",
                    "do",
                    "switch",
                    "case",
                    "default",
                    "break",
                    "continue",
                    "goto",
                    "return" -> Role.OTHER;
            default -> isConvention(word) ? Role.SPECIFIER : Role.NONE;
        };
    }

    static boolean isReserved(String word) {
        return roleOf(word) != Role.NONE;
    }
}
