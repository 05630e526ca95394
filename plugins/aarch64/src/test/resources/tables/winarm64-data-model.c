// LLP64, Microsoft's bit-fields, and a composite that a named argument does not split.
// target: aarch64-pc-windows-msvc
struct bits { char a : 2; int b : 2; char c : 2; };
struct pair { long long a, b; };
long double model(long a, struct bits b, long double c);
void named(int a, int b, int c, int d, int e, int f, int g, struct pair p, float h, int n, ..., double);
