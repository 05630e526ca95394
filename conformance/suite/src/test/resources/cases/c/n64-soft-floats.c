// N64 with soft float: the compilers put complex numbers, and results that are structs of floats, in different places.
// target: mips64-unknown-linux-gnuabi64
// features: +soft-float
struct one { float x; };
struct point { double x, y; };
struct mixed { float x; double y; };
struct quad { long double x; };
_Complex float twice(_Complex float z, int n);
struct one unit(void);
struct point origin(void);
struct mixed both(void);
struct quad wrapped(void);
long double bare(void);
