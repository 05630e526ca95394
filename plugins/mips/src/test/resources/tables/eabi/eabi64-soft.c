// target: mips64el
// abi: eabi
// features: +soft-float
// Floats travel as integers.
_Complex double soft(float a, double b, long c);
