#include <stdint.h>

struct point { float x; double y; };
struct flags { unsigned layer : 3, frame : 11; char tag[3]; };
struct box { struct point corner, size; };

struct box bounds(uint8_t scale, struct point at, struct flags how);
long double fade(int step, long double level);
long seek(long handle, __int128 offset, long whence);
