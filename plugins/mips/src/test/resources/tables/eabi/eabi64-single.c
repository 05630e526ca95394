// target: mips64el
// abi: eabi
// features: +single-float
// The PS2's convention: a double travels as one word.
struct vector { float x, y, z; };
double mixed(float a, long b, double c, float d, struct vector e);
_Complex float unnamed(float first, ..., double, long);
