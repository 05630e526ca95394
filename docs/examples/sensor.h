#include <stdint.h>
#include <time.h>
#define CHANNELS 4

struct sample { int16_t level[CHANNELS]; };
struct sensor_ops { int (*calibrate)(int channel, int64_t offset); };

int sensor_is_quiet(struct sample s);
int sensor_wait(struct timespec limit);
