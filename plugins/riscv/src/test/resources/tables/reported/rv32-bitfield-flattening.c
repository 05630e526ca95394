// target: riscv32-unknown-elf
// abi: ilp32d
// A narrow bit-field of a 64-bit type still pairs with a float, but a zero-width one between a float and an int stops Clang 22 flattening.
struct narrow { double v; long long n:20; };
struct gap { float v; int :0; int n; };
void f(struct narrow s, int tail);
void g(struct gap s, int tail);
