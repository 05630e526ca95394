// Where MinGW's GCC and Clang differ.
// target: x86_64-w64-windows-gnu
typedef float v2 __attribute__((vector_size(8)));
struct nothing {};
struct flexible { int n; char rest[]; };
_Float16 half(_Float16 a);
v2 short_vector(v2 a);
struct nothing empty(int a);
struct flexible open_ended(struct flexible a);
long double extended(long double a);
__attribute__((sysv_abi)) long double system_v(int a);
