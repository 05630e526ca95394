// An array member is classified by element, so this comes back in xmm0 and xmm1.
// target: x86_64-unknown-linux-gnu
struct vec { float e[3]; };
struct vec f(struct vec v, int tail);
