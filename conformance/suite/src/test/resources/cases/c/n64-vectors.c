// N64, big-endian: a vector smaller than a register lies at one end of it or the other.
// target: mips64-unknown-linux-gnuabi64
typedef char bytes __attribute__((vector_size(4)));
typedef float one_float __attribute__((vector_size(4)));
typedef int ints __attribute__((vector_size(16)));
bytes blend(bytes b);
one_float lone(one_float f);
ints add(int n, ints v);
void unnamed(int n, ..., bytes, one_float);
