#include <stdint.h>

struct packet {
    uint8_t kind;
    long stamp;
    unsigned urgent : 1, channel : 10;
};
