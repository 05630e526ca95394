// target: mips
// abi: eabi
// features: +soft-float
// A double takes an even pair of words.
struct boxed { double d; };
double soft(float a, double b, struct boxed c, long d, double e, float f);
_Complex float unnamed(long first, ..., double, long);
