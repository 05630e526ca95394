// Every float and short vector takes a v register, and a longer vector goes by address.
// target: aarch64-unknown-linux-gnu
typedef float f2 __attribute__((vector_size(8)));
typedef short s4 __attribute__((vector_size(8)));
typedef int i4 __attribute__((vector_size(16)));
typedef float f8 __attribute__((vector_size(32)));
struct halves { _Float16 h[3]; };
struct mixed { f2 a; s4 b; };
struct quads { long double a, b; };
_Float16 half(_Float16 a, __fp16 b, struct halves c, long double d);
struct mixed vectors(f2 a, i4 b, struct mixed c, _Complex double d);
f8 too_long(f8 a, int after);
struct quads unnamed(int n, ..., struct quads, i4, __int128, double);
