// target: mips
// abi: eabi
// Floats take even registers, and a struct goes by its machine mode.
struct small { char c[3]; };
struct six { short s[3]; };
struct pair { int x, y; };
struct boxed { float f; };
struct wide { double d; };
struct one { long long n; };
union either { float f; };
struct __attribute__((aligned(8))) marker {};
void f(int a, float x, int b, int c, int d, int e);
struct six by_mode(struct small a, struct pair b, struct boxed c, struct wide d, struct one e, union either g);
_Complex float run_out(float a, double b, float c, float d, float e, double g, long h, long long i);
_Complex double in_memory(long a, struct marker m, long long b, long long c, long d, long long e, struct small g);
struct wide unnamed(long first, ..., double, long long, struct pair);
