// FreeBSD returns a small struct in registers, but pops a larger one's address as Linux does.
// target: i686-unknown-freebsd
struct pair { int a, b; };
struct gain { float f; };
struct big { int i[5]; };
struct pair pair_result(int a);
struct gain float_result(long double a, int b);
struct big big_result(int a);
