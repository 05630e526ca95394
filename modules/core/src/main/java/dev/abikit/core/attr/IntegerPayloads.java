package dev.abikit.core.attr;

import java.util.List;

/** The values that each integer attribute may have, and how text spells them. */
final class IntegerPayloads {
    static final long ASYNC_TABLES = 2;

    private static final long SYNC_TABLES = 1;
    private static final long MAX_ALIGNMENT = 1L << 32;
    private static final long MAX_STACK_ALIGNMENT = 1L << 31;
    private static final long MAX_HWREG = 65535;
    private static final long LOWER_HALF = 0xFFFF_FFFFL;
    private static final int CAPTURE_BITS = 4;
    private static final int RESULT_CAPTURES = (1 << CAPTURE_BITS) - 1;

    private static final int DENORMAL_MODE = 0b11_11;

    private IntegerPayloads() {}

    static void check(AttrKind kind, long value) {
        switch (kind) {
            case ALIGNMENT -> requireAlignment(kind, value, MAX_ALIGNMENT);
            case STACK_ALIGNMENT -> requireAlignment(kind, value, MAX_STACK_ALIGNMENT);
            case HWREG -> require(value >= 1 && value <= MAX_HWREG, kind, value, "a register number from 1 to 65535");
            case UW_TABLE -> require(value == SYNC_TABLES || value == ASYNC_TABLES, kind, value, "1 or 2");
            case MEMORY -> require(MemoryEffects.isValid(value), kind, value, "the bits of memory effects");
            case ALLOC_KIND -> requireSome(NamedBits.ALLOC_KINDS, kind, value);
            case NO_FP_CLASS -> requireSome(NamedBits.FLOAT_CLASSES, kind, value);
            case CAPTURES -> require(areCaptures(value), kind, value, "two sets of capture components");
            case DENORMAL_FP_ENV -> require(value >>> Byte.SIZE == 0, kind, value, "two denormal modes");
            case ALLOC_SIZE -> {
                if (value >>> Integer.SIZE == (value & LOWER_HALF)) {
                    throw new IllegalArgumentException("'allocsize' cannot name one parameter twice");
                }
            }
            default -> require(value != 0, kind, value, "a positive number");
        }
    }

    /** Returns all that follows the keyword in the inline spelling. */
    static String spell(AttrKind kind, long value) {
        long first = value >>> Integer.SIZE;
        long second = value & LOWER_HALF;
        return switch (kind) {
            case ALIGNMENT -> " " + value;
            case UW_TABLE -> value == SYNC_TABLES ? "(sync)" : "";
            case MEMORY -> "(" + new MemoryEffects((int) value) + ")";
            case ALLOC_KIND -> "(\"" + String.join(",", NamedBits.ALLOC_KINDS.wordsOf(value)) + "\")";
            case NO_FP_CLASS -> "(" + String.join(" ", NamedBits.FLOAT_CLASSES.wordsOf(value)) + ")";
            case CAPTURES -> "(" + spellCaptures(value >>> CAPTURE_BITS, value & RESULT_CAPTURES) + ")";
            case ALLOC_SIZE -> second == LOWER_HALF ? "(" + first + ")" : "(" + first + "," + second + ")";
            case DENORMAL_FP_ENV -> "(" + spellDenormals((int) value & DENORMAL_MODE, (int) value >>> 4) + ")";
            case VSCALE_RANGE -> "(" + first + "," + second + ")";
            default -> "(" + Long.toUnsignedString(value) + ")";
        };
    }

    private static String spellDenormals(int usual, int ofFloat) {
        if (usual == ofFloat) {
            return spellMode(usual);
        }
        return (usual == 0 ? "" : spellMode(usual) + ", ") + "float: " + spellMode(ofFloat);
    }

    private static String spellMode(int mode) {
        List<String> words = List.of("ieee", "preservesign", "positivezero", "dynamic");
        String output = words.get(mode & 0b11);
        String input = words.get(mode >>> 2);
        return output.equals(input) ? output : output + "|" + input;
    }

    private static String spellCaptures(long elsewhere, long byResult) {
        if (elsewhere == byResult) {
            return spellComponents(elsewhere);
        }
        return (elsewhere == 0 ? "" : spellComponents(elsewhere) + ", ") + "ret: " + spellComponents(byResult);
    }

    private static String spellComponents(long bits) {
        return bits == 0 ? "none" : String.join(", ", NamedBits.CAPTURE_COMPONENTS.wordsOf(bits));
    }

    private static boolean areCaptures(long value) {
        return NamedBits.CAPTURE_COMPONENTS.canSpell(value >>> CAPTURE_BITS)
                && NamedBits.CAPTURE_COMPONENTS.canSpell(value & RESULT_CAPTURES);
    }

    private static void requireAlignment(AttrKind kind, long value, long maximum) {
        require(Long.bitCount(value) == 1, kind, value, "a power of two");
        if (Long.compareUnsigned(value, maximum) > 0) {
            throw refusal(kind, value, "at most " + maximum);
        }
    }

    private static void requireSome(NamedBits names, AttrKind kind, long value) {
        require(value != 0 && names.canSpell(value), kind, value, "one or more of its named bits");
    }

    private static void require(boolean holds, AttrKind kind, long value, String wanted) {
        if (!holds) {
            throw refusal(kind, value, wanted);
        }
    }

    private static IllegalArgumentException refusal(AttrKind kind, long value, String wanted) {
        return new IllegalArgumentException(
                "'" + kind.keyword() + "' takes " + wanted + ", not " + Long.toUnsignedString(value));
    }
}
