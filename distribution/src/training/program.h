#include <stdint.h>

enum mode { OFF, ON = 1 << 3 };
typedef struct { float x, y; } point;
struct state {
  uint64_t words[4 + 5];
  unsigned ready : 1;
  union { char *text; double value; } last __attribute__((aligned(8)));
};

point turn(point, const struct state *, enum mode, long double);
struct state grow(struct state, int8_t (*step)(short), _Complex float);
int printf(const char *, ..., int, double);
extern int renamed(const char *__restrict, ...) __asm__("" "other") __attribute__((__nothrow__, __nonnull__(1)));
