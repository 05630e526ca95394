// target: riscv32-unknown-elf
// abi: ilp32
// A two-word struct returns in a0 and a1, not through memory.
struct range { void *at; unsigned len; };
struct range f(int first);
