// A 32-byte vector result is in memory for GCC and in xmm0:xmm1 for Clang; with -mavx both use ymm0.
// target: x86_64-unknown-linux-gnu
typedef float wide __attribute__((vector_size(32)));
wide f(wide v, int tail);
