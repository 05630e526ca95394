/* A short workload for check-bits. */
#include "workload.h"

int main(void) {
  say_numbers();
  return 0;
}
