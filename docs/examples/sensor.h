#include <stdio.h>
#define CHANNELS 4

struct sample { short level[CHANNELS]; };

int log_sample(FILE *out, const struct sample *s);
int is_quiet(struct sample s);
