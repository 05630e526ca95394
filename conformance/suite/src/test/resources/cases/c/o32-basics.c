// O32: floats take $f12 and $f14 only at the very start, and 8-byte values start at an even word.
// target: mips-unknown-linux-gnu
struct p { float x; double y; };
struct three { char c[3]; };
typedef float floats __attribute__((vector_size(8)));
typedef long long loose __attribute__((aligned(4)));
double leading(float a, double b, float c);
long long trailing(int a, double b, char c);
struct p hidden(double d, struct three t);
floats vector(floats v);
_Complex double parts(_Complex float z, double d);
void straddling(int a, loose b);
int named_double(double d, ..., int, double);
