/* libmeter.so is built from this file, in this folder, for x86-64:
   gcc-12 -g -O2 -fPIC -shared -nostdlib -Wl,-z,noseparate-code -fdebug-prefix-map=$PWD=. meter.c -o libmeter.so */
#include "meter.h"

static volatile long positions[4];

float meter_clamp(struct range limits, float level) {
  return level < limits.low ? limits.low : level > limits.high ? limits.high : level;
}

void meter_seek(int meter, long position) { positions[meter] = position; }
