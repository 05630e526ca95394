// Which arguments take registers, and who pops the rest.
// target: i686-unknown-linux-gnu
// features: +sse2,-mmx
typedef float v4 __attribute__((vector_size(16)));
struct one { int i; };
struct tiny { char c; };
struct pair { int a, b; };
struct gain { float f; };
struct big { int i[5]; };
struct holds_vector { v4 v; };
union one_float { float f; };
union __attribute__((aligned(16))) doubled { double a, b; };
double cdecl_(char a, long long b, double c, long double d, v4 e, struct tiny f);
_Complex float complex_result(_Float16 a, __float128 b);
__attribute__((stdcall)) struct big stdcall_(short a, double b);
__attribute__((fastcall)) long long fastcall_(float a, char b, int c, int d);
__attribute__((fastcall)) struct big fastcall_result(int a, int b);
__attribute__((fastcall)) int fastcall_word_struct(struct one a, int b);
__attribute__((fastcall)) int fastcall_byte_struct(struct tiny a, int b);
__attribute__((thiscall)) float thiscall_(void *self, int a);
__attribute__((thiscall)) struct big thiscall_result(void *self, int a);
__attribute__((regparm(3))) struct big regparm_(struct pair a, int b);
__attribute__((regparm(3))) int regparm_no_split(int a, int b, long long c, int d);
__attribute__((regparm(3))) int regparm_floats(struct gain a, union one_float b, _Complex float c, int d);
__attribute__((regparm(3))) int regparm_extended(long double a, int b);
__attribute__((regparm(2))) struct big regparm_variadic(int a, ..., double, int);
void aligned_struct(int a, struct holds_vector b);
void aligned_union(union doubled a, int b);
