// target: riscv32-unknown-elf
// abi: ilp32
// The integer convention: pairs, their alignment, and addresses.
struct six { short s[3]; };
struct aligned { long long n; };
struct large { long n[3]; };
struct __attribute__((aligned(16))) marker {};
long double by_address(long double a, struct large b, _Complex double c);
double pairs(long a, double b, struct six c, struct aligned d, long long e, long long f);
void empty_on_stack(long long a, long long b, long long c, long long d, long e, struct marker m, long f);
void unnamed(long first, ..., double, long, struct six, long, struct aligned, long double);
