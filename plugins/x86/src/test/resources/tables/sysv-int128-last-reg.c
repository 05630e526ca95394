// __int128 is never split, is 16-aligned on the stack, and leaves r9 free for a later argument.
// target: x86_64-unknown-linux-gnu
long f(long a, long b, long c, long d, long e, __int128 wide, long tail, long more, __int128 last);
