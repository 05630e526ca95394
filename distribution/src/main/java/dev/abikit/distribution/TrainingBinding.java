package dev.abikit.distribution;

/** Never loaded. A training run checks it against {@code binding.h}, so that the archive has what reads jars and classes. */
final class TrainingBinding {
    private TrainingBinding() {}

    static native int add(int left, long right);
}
