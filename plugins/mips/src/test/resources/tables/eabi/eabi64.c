// target: mips64
// abi: eabi
// A small value lies at the end of its stack slot.
struct small { char c[3]; };
struct pair { float x, y; };
struct three { float x, y, z; };
struct three by_size(struct small a, struct pair b, struct three c, __int128 d, _Complex float e);
_Complex double nine(float a, double b, float c, float d, float e, float f, float g, float h, float i);
void unnamed(long first, ..., double, long, struct three);
