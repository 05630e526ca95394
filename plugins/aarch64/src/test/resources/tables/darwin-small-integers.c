// A small integer is extended in a register, and takes just its own size on the stack.
// target: arm64-apple-macosx
signed char in_registers(unsigned char a, short b);
void on_the_stack(long a, long b, long c, long d, long e, long f, long g, long h, char i, short j, char k, int l);
