/* A constant that the linker merges with an unrelated one, and a thread's variable that lies in another file. */
#ifdef UNRELATED
static const struct { const char *name; long length; } nothing;
extern __thread int counter;
const void *pick(void) { return counter ? &nothing : 0; }
#else
struct words { int a, b, c, d; };
const struct words own_zeros __attribute__((visibility("hidden"))) = {0};
extern const struct words zeros __attribute__((alias("own_zeros")));
#endif
