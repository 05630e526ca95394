// MinGW follows Microsoft, but for structs of one float.
// target: i686-w64-windows-gnu
// features: +sse2,-mmx
struct one { int i; };
struct tiny { char c; };
struct pair { int a, b; };
struct gain { float f; };
struct big { int i[5]; };
struct three { char c[3]; };
struct odd_member { char c[3]; char d; };
struct extended { long double x; };
struct tiny tiny_result(void);
struct pair pair_result(int a);
struct gain float_result(int a);
struct three three_result(int a);
struct odd_member odd_result(int a);
struct extended extended_result(int a);
__attribute__((stdcall)) struct big stdcall_(char a, double b);
__attribute__((fastcall)) struct big fastcall_(struct one a, int b, int c);
__attribute__((thiscall)) struct big thiscall_(void *self, int a);
