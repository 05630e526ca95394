// A two-register struct with one register left goes wholly to the stack, and the next integer still takes r9.
// target: x86_64-unknown-linux-gnu
struct span { char *at; long len; };
long f(long a, long b, long c, long d, long e, struct span s, long tail);
