// In a variadic function even named floats and float aggregates take integer registers.
// target: aarch64-pc-windows-msvc
struct point { double x, y; };
void f(struct point at, double scale, int count, ..., double);
