/* Enough of a C library to run a program under qemu on Hexagon, MIPS and RISC-V, where none is installed. */
#include <stddef.h>
#include <stdint.h>

int main(void);

#if defined(__riscv) || defined(__hexagon__)
enum { WRITE = 64, EXIT = 93 };
#elif defined(__mips64)
enum { WRITE = 5001, EXIT = 5058 };
#else
enum { WRITE = 4004, EXIT = 4001 };
#endif

#if defined(__riscv)
#define REGISTERS(each) each(n, "a7") each(a, "a0") each(b, "a1") each(c, "a2")
#define TRAP "ecall"
#define CLOBBERS "memory"
#elif defined(__hexagon__)
#define REGISTERS(each) each(n, "r6") each(a, "r0") each(b, "r1") each(c, "r2")
#define TRAP "trap0(#1)"
#define CLOBBERS "memory"
#else
#define REGISTERS(each) each(n, "$2") each(a, "$4") each(b, "$5") each(c, "$6")
#define TRAP "syscall"
#define CLOBBERS "memory", "$3", "$7"
#endif
#define BIND(value, name) register long value##_register __asm__(name) = value;

static void system_call(long n, long a, long b, long c) {
  REGISTERS(BIND)
  __asm__ volatile(TRAP : "+r"(n_register), "+r"(a_register) : "r"(b_register), "r"(c_register) : CLOBBERS);
}

void print(const void *bytes, size_t count) { system_call(WRITE, 1, (long)bytes, (long)count); }

void start(void) { system_call(EXIT, main(), 0, 0); }

void *memmove(void *to, const void *from, size_t count) {
  for (size_t i = 0; i < count; i++) {
    size_t at = (uintptr_t)to < (uintptr_t)from ? i : count - 1 - i;
    ((char *)to)[at] = ((const char *)from)[at];
  }
  return to;
}

void *memcpy(void *to, const void *from, size_t count) { return memmove(to, from, count); }

void *memset(void *to, int byte, size_t count) {
  for (size_t i = 0; i < count; i++) ((char *)to)[i] = (char)byte;
  return to;
}

int memcmp(const void *left, const void *right, size_t count) {
  const unsigned char *a = left, *b = right;
  for (size_t i = 0; i < count; i++)
    if (a[i] != b[i]) return a[i] - b[i];
  return 0;
}

int bcmp(const void *left, const void *right, size_t count) { return memcmp(left, right, count); }

/* Nothing is ever freed, so a block may be read past its end when it grows. */
void *malloc(size_t size) {
  static _Alignas(16) char heap[64 << 20];
  static size_t used;
  size_t start = used;
  used += (size + 15) & ~(size_t)15;
  return size <= sizeof heap / 2 && used <= sizeof heap / 2 ? heap + start : NULL;
}

void *realloc(void *old, size_t size) {
  void *grown = malloc(size);
  return old && grown ? memcpy(grown, old, size) : grown;
}

void free(void *block) { (void)block; }

static uint64_t divide(uint64_t dividend, uint64_t divisor, int wants_remainder) {
  uint64_t remainder = 0;
  for (int bit = 0; bit < 64; bit++) {
    int fits = remainder >> 63 || (remainder << 1 | dividend >> 63) >= divisor;
    remainder = (remainder << 1 | dividend >> 63) - (fits ? divisor : 0);
    dividend = dividend << 1 | (uint64_t)fits;
  }
  return wants_remainder ? remainder : dividend;
}

static int64_t divide_signed(int64_t a, int64_t b, int wants_remainder) {
  uint64_t magnitude = divide(a < 0 ? -(uint64_t)a : (uint64_t)a, b < 0 ? -(uint64_t)b : (uint64_t)b, wants_remainder);
  return (int64_t)((wants_remainder ? a < 0 : (a < 0) != (b < 0)) ? -magnitude : magnitude);
}

#define DIVISIONS(prefix, mode, bits)                                                                        \
  int##bits##_t prefix##div##mode(int##bits##_t a, int##bits##_t b) { return divide_signed(a, b, 0); }       \
  int##bits##_t prefix##mod##mode(int##bits##_t a, int##bits##_t b) { return divide_signed(a, b, 1); }       \
  uint##bits##_t prefix##udiv##mode(uint##bits##_t a, uint##bits##_t b) { return divide(a, b, 0); }          \
  uint##bits##_t prefix##umod##mode(uint##bits##_t a, uint##bits##_t b) { return divide(a, b, 1); }

#if defined(__hexagon__)
DIVISIONS(__hexagon_, si3, 32)
DIVISIONS(__hexagon_, di3, 64)

void *__hexagon_memcpy_likely_aligned_min32bytes_mult8bytes(void *to, const void *from, size_t count) {
  return memmove(to, from, count);
}
#else
DIVISIONS(__, di3, 64)
#endif
