package dev.abikit.core.ctype;

/** The sizes of C's types on most machines, from which a target's model starts. */
final class UsualModels {
    private UsualModels() {}

    static DataModel.Builder ilp32(DataModel.Builder empty) {
        return empty.scalar(ScalarKind.BOOL, 1, 1)
                .scalar(ScalarKind.CHAR, 1, 1)
                .scalar(ScalarKind.SIGNED_CHAR, 1, 1)
                .scalar(ScalarKind.SHORT, 2, 2)
                .scalar(ScalarKind.INT, 4, 4)
                .scalar(ScalarKind.LONG, 4, 4)
                .scalar(ScalarKind.LONG_LONG, 8, 8)
                .scalar(ScalarKind.FLOAT, 4, 4)
                .scalar(ScalarKind.DOUBLE, 8, 8)
                .scalar(ScalarKind.LONG_DOUBLE, 8, 8);
    }

    static DataModel.Builder lp64(DataModel.Builder ilp32, CCompiler compiler) {
        DataModel.Builder model = ilp32.pointer(8, 8)
                .scalar(ScalarKind.LONG, 8, 8)
                .scalar(ScalarKind.INT128, 16, 16)
                .scalar(ScalarKind.LONG_DOUBLE, 16, 16)
                .maxAtomicAlignment(16);
        return compiler != CCompiler.GCC
                ? model.bitInts(128, 8)
                : model.scalar(ScalarKind.FLOAT32, 4, 4)
                        .scalar(ScalarKind.FLOAT64, 8, 8)
                        .scalar(ScalarKind.FLOAT32X, 8, 8)
                        .scalar(ScalarKind.FLOAT64X, 16, 16)
                        .scalar(ScalarKind.FLOAT128, 16, 16);
    }
}
