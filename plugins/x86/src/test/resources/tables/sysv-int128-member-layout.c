// An __int128 member aligns to 16, so the struct has 32 bytes and a 16-aligned stack slot.
// target: x86_64-unknown-linux-gnu
struct total { short unit; unsigned __int128 sum; };
void f(long a, long b, long c, long d, long e, long g, long spilled, struct total t);
