/* What the workloads of check-bits share: formatted output through stb_sprintf, and numbers that look random. */
#define STB_SPRINTF_NOFLOAT
#define STB_SPRINTF_NOUNALIGNED
#define STB_SPRINTF_IMPLEMENTATION
#include <stb_sprintf.h>

void print(const void *bytes, size_t count);

static void say(const char *format, ...) {
  char line[256];
  va_list arguments;
  va_start(arguments, format);
  print(line, (size_t)stbsp_vsnprintf(line, sizeof line, format, arguments));
  va_end(arguments);
}

static unsigned draw(void) {
  static unsigned long long state = 1;
  state = state * 6364136223846793005u + 1442695040888963407u;
  return (unsigned)(state >> 32);
}

static void say_numbers(void) {
  for (int i = 0; i < 64; i++) {
    long long wide = (long long)((unsigned long long)draw() << 32 | draw()) >> i;
    int n = (int)wide;
    say("%d %+12u %#x %-9o| %'lld %016llX %b %hd %.*s %c\n", n, n, n, n, wide, wide,
        n & 511, n, i % 7, "letters", 65 + i % 26);
  }
}
