// Which alignment of 16 bytes moves a value to an even register or along the stack.
// target: aarch64-unknown-linux-gnu
struct whole { long long a, b; } __attribute__((aligned(16)));
struct member { long long a __attribute__((aligned(16))); };
struct quad { float a, b, c, d; } __attribute__((aligned(16)));
struct inner { float a __attribute__((aligned(16))), b, c, d; };
struct four { double d[4]; };
void as_a_whole(int a, struct whole w);
void by_a_member(int a, struct member m);
__int128 wide(int a, __int128 b, long long c, long long d, long long e, __int128 spilled, int after);
void on_the_stack(struct four a, struct four b, float c, struct quad q, float d, struct inner i);
