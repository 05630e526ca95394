// Hexagon with musl: variable arguments start in registers. The prologue saves those in the wrong place unless the
// named stack arguments end at a multiple of 8 bytes.
// target: hexagon-unknown-linux-musl
struct nothing {};
struct nine { char c[9]; };
struct sixteen { double a, b; };
int plain(const char *format, ..., int, double, int, double, int);
void skipped_r5(int a, int b, int c, int d, int e, double f, ..., int, int);
void after_empty(int n, ..., struct nothing, int);
void sound(struct sixteen s, int n, ..., int, struct nine, int);
void shifted(struct nine s, double d, ..., double, double);
