// With fastcall, a leading long long uses up the registers for GCC, but not for Clang.
// target: i686-unknown-linux-gnu
// features: +sse2,-mmx
__attribute__((fastcall)) int f(long long wide, int tail);
