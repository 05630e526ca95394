// Even a 4-byte struct returns through a hidden pointer that the callee pops; FreeBSD and Windows use eax.
// target: i686-unknown-linux-gnu
// features: +sse2,-mmx
struct pos { short x, y; };
struct pos f(int first);
