// An aggregate of doubles travels and returns in d registers, but not in a variadic function.
// target: armv7-unknown-linux-gnueabihf
// features: +neon
struct size { double w, h; };
struct size f(int lead, struct size s);
struct size g(int lead, struct size s, int count, ..., double);
