// target: riscv64-unknown-elf
// abi: lp64f
// An unsigned int is sign-extended too, and a member of a flattened struct not at all.
struct mixed { unsigned char n; float f; };
unsigned integers(char a, signed char b, unsigned short c, unsigned d, struct mixed e, double f);
