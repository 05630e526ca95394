// target: riscv32-unknown-elf
// abi: ilp32e
// Six registers, and nothing is aligned to more than a word.
double on_stack(long long a, long long b, long c, double d, long long e);
void unnamed(long first, ..., double, long long, double);
