// N64: only a double that is a member of the struct itself, alone in its slot, takes a floating-point register.
// target: mips64-unknown-linux-gnuabi64
struct p { float x; double y; };
struct nested { struct { double d; } inner; double array[1]; };
union either { double d; long l; };
struct __attribute__((packed)) shifted { char c; double d; };
struct after_zero_width { int : 0; double d; };
struct three { char c[3]; };
struct bits { unsigned low : 3, wide : 11; unsigned long long long_one : 40; };
struct large { double first; long middle[30]; double last; char end; };
struct quad { long double x; };
long f(int n, struct p at);
struct p pair(struct nested n, union either e, struct shifted s, struct after_zero_width z);
struct three small(struct three t, struct bits b);
struct large copy(int n, struct large l, struct three t);
struct quad wrapped(int n, struct quad q);
int unnamed(const char *format, ..., struct p, long double, _Complex float, double);
