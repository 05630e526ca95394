/* Calls each generated function on RUNS rows of inputs, and prints the trace that it leaves. */
#include <stddef.h>
#include <stdint.h>

void print(const void *bytes, size_t count);

extern void (*const entries[])(uint64_t *row);
extern const uint64_t inputs[];
extern uint64_t row[ROW_SLOTS];
extern uint64_t *volatile trace_end;
__asm__(".pushsection .data\n.globl row\n.p2align 4\n.space 8\ntrace_end: .space 8\nrow: .space 256\n"
        "inputs: .incbin \"inputs.bin\"\n.popsection");

static uint64_t trace[1 << 20];

int main(void) {
  const uint64_t *next = inputs;
  for (size_t function = 0; entries[function]; function++) {
    for (int run = 0; run < RUNS; run++) {
      for (int slot = 0; slot < ROW_SLOTS; slot++) row[slot] = *next++;
      /* This moves the stack pointer, so that no object seems better aligned than it is. */
      volatile char shift[1 + 8 * run];
      shift[0] = 0;
      trace_end = trace;
      entries[function](row);
      *trace_end = UINT64_MAX;
      print(trace, (size_t)(trace_end + 1 - trace) * sizeof *trace);
    }
  }
  return 0;
}
