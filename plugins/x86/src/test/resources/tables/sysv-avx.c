// With AVX, a named 32-byte vector takes a ymm register, but for Clang not in a variadic function.
// target: x86_64-unknown-linux-gnu
// features: +avx
typedef float v4 __attribute__((vector_size(16)));
typedef float v8 __attribute__((vector_size(32)));
struct wrapped { v8 v; };
struct two { v4 a, b; };
union partly { v4 v; float f[8]; };
struct wrapped fixed(v8 a, struct wrapped b, struct two c, union partly d);
void variadic(v8 a, int n, ..., v8, double);
