package dev.abikit.core.legal;

/** The vector types that LLVM 22 has a name for, which it calls simple. */
final class NamedVectors {
    private NamedVectors() {}

    static boolean contains(ValueType vector) {
        int count = vector.count();
        return switch (vector.element().toString()) {
            case "i1" -> within(count, 8, 4096);
            case "i2" -> count == 128 || count == 256;
            case "i4" -> count == 64 || count == 128;
            case "i8" -> within(count, 8, 1024);
            case "i16", "f16" -> within(count, 8, 512) || count == 4096;
            case "bf16" -> within(count, 4, 128) || count == 4096;
            case "i32" -> within(count, 12, 4096) || count == 24 || count == 48;
            case "f32" -> within(count, 12, 2048);
            case "i64", "f64" -> within(count, 4, 256);
            case "i128" -> count == 1;
            default -> false;
        };
    }

    /** Every length up to one bound, and the powers of two up to another. */
    private static boolean within(int count, int everyLength, int powersOfTwo) {
        return count <= everyLength || (count <= powersOfTwo && Integer.bitCount(count) == 1);
    }
}
