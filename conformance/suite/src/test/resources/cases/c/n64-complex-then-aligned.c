// N64: Clang counts one slot for a complex float that takes two, and so misaligns what follows. GCC needs two free
// registers for a complex double too.
// target: mips64-unknown-linux-gnuabi64
void after_complex(_Complex float z, long double x);
void skips_for_nothing(int n, _Complex float z, long double x);
void last_slot(long a, long b, long c, long d, long e, long f, long g, _Complex double z);
void on_stack(long a, long b, long c, long d, long e, long f, long g, long h, _Complex float z, int tail);
