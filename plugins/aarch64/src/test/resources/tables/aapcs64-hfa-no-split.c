// A float aggregate that does not fit goes wholly to the stack, and later floats follow it there.
// target: aarch64-unknown-linux-gnu
struct tri { float x, y, z; };
void f(double a, double b, double c, double d, double e, double g, struct tri t, float tail);
