// On the stack a three-float aggregate takes 12 bytes, but a three-int struct takes 16.
// target: arm64-apple-macosx
struct tri { float x, y, z; };
struct idx { int x, y, z; };
void f(struct tri a, struct tri b, struct tri c, struct tri d, float tail);
void g(struct idx a, struct idx b, struct idx c, struct idx d, struct idx e, int tail);
