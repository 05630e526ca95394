// Short vectors take VFP registers. Only Clang gives them to a longer one.
// target: armv7-unknown-linux-gnueabihf
// features: +neon
typedef float f2 __attribute__((vector_size(8)));
typedef short s4 __attribute__((vector_size(8)));
typedef int i4 __attribute__((vector_size(16)));
typedef float f8 __attribute__((vector_size(32)));
struct two { f2 a, b; };
i4 vectors(float a, i4 b, f2 c, s4 d, struct two e);
void long_vector(int a, f8 v);
i4 unnamed(int n, ..., i4, f2);
