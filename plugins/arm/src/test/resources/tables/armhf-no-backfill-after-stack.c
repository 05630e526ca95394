// A float back-fills a free single register, but not once a floating argument has gone to the stack.
// target: armv7-unknown-linux-gnueabihf
// features: +neon
void f(float a, double b, float fills);
void g(float a, double b, double c, double d, double e, double h, double i, double j, double spilled, float tail);
