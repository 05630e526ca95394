// A composite is split between r3 and the stack only while the stack is empty.
// target: armv7-unknown-linux-gnueabihf
// features: +neon
struct three { int a, b, c; };
struct odd { char c[5]; };
struct wide { long long a; int b; };
struct whole { int a, b; } __attribute__((aligned(8)));
struct big { int a[20]; };
struct four { double d[4]; };
struct tiny { char a, b, c; };
void split(int a, int b, struct three t, int after);
void aligned(int a, struct wide w);
void aligned_as_a_whole(int a, struct whole w, struct odd o);
struct big large(struct big b, int after);
void no_split_after_stack(struct four a, struct four b, double c, int d, int e, struct three t, int after);
long long pair(int a, long long b, int c, double d);
struct tiny small(struct tiny t, float f);
_Complex float complex_number(int a, _Complex double z);
