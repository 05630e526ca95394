// N64: GCC's functions honour the alignment of a typedef and of an empty struct. Clang's honour neither.
// target: mips64el-unknown-linux-gnuabi64
typedef int spaced __attribute__((aligned(16)));
struct __attribute__((aligned(16))) marker {};
union __attribute__((transparent_union)) handle { short number; unsigned short code; };
void by_typedef(int first, spaced second);
void by_marker(int first, struct marker m, int second);
void transparent(union handle h);
