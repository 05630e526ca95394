// target: mipsel
// abi: eabi
// features: +single-float
// The PSP's convention: a double travels as two words.
struct vector { float x, y, z; };
double mixed(float a, long b, double c, float d, struct vector e);
_Complex float nine(float a, float b, float c, float d, float e, float f, float g, float h, float i);
void unnamed(long first, ..., double, long);
