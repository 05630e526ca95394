// Each argument has one slot, and what does not fill it exactly travels by address.
// target: x86_64-pc-windows-msvc
typedef float v4 __attribute__((vector_size(16)));
struct three { char c[3]; };
struct eight { float x, y; };
struct sixteen { long long a, b; };
struct nothing {};
struct eight positional(int a, double b, struct eight c, float d, long double e, char f);
struct sixteen by_address(struct three a, v4 b, struct nothing c, struct sixteen d);
v4 variadic(double first, ..., double, struct sixteen, int, double);
__attribute__((sysv_abi)) struct sixteen system_v(struct sixteen a, double b, long c);
