#if !__has_include_next(<inttypes.h>)
#include <stdint.h>
#endif
#include_next <inttypes.h>
