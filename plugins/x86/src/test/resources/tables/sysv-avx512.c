// A vector of 64 bytes takes a zmm register, alone or as a struct's only member.
// target: x86_64-unknown-linux-gnu
// features: +avx512f
typedef float v16 __attribute__((vector_size(64)));
typedef double v4 __attribute__((vector_size(32)));
struct wrapped { v16 v; };
struct two { v4 low, high; };
v16 plain(v16 a, v4 b, double c);
struct wrapped records(struct wrapped a, int b, struct two c);
void spilled(long double a, v16 b, v16 c, v16 d, v16 e, v16 f, v16 g, v16 h, v16 i, v16 j);
