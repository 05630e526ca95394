/* DWARF is silent on how these functions take and return their values, and only their instructions show it. */
#ifdef __powerpc64__
/* A bit-field of no width leaves no trace, and keeps a record out of the floating-point registers. */
struct point { double x, y, z; } point;
struct parted { double x; int : 0; double y, z; } parted;
void put_point(struct point value) { point = value; }
struct point get_point(void) { return point; }
void put_parted(struct parted value) { parted = value; }
void put_late(long a, long b, long c, long d, long e, long f, long g, long h, struct parted value) { parted = value; }
struct parted get_parted(void) { return parted; }
float level;
void put_level(long a, long b, long c, long d, long e, long f, long g, long h, long i,
               struct parted unused, float value) { level = value; }
void set_level(long a, long b, long c, long d, long e, long f, long g, long h, long late) { late = a; level = late; }
struct lone { double __attribute__((vector_size(16))) pair; int : 0; struct {} none; } lone;
struct lone get_lone(void) { return lone; }
union quad { float lanes[4]; int : 0; } quad;
void put_quad(long a, long b, long c, long d, long e, long f, long g, long h, long i, union quad value) { quad = value; }
#else
_Complex long double total;
__attribute__((ms_abi)) void put_total(_Complex long double value) { total = value; }
#endif
