/* Nothing in DWARF says that the struct is packed, or that a function has a convention of its own. */
struct __attribute__((packed)) wide { long long value; };
long long take(int first, struct wide wide) { return wide.value; }
int ignore(int first, struct wide wide) { return first; }

/* Nor does it describe an unnamed bit-field, or before version 5 an atomic member. */
struct gapped { float a; int : 8; double b; } gapped;
struct counted { _Atomic float a; float b; } counted;
void put_gapped(struct gapped value) { gapped = value; }
struct gapped get_gapped(void) { return gapped; }
void put_counted(struct counted value) { counted = value; }
struct counted get_counted(void) { return counted; }

/* Only the first of these shows which registers the unit uses for floats. */
double level;
void put_level(double value) { level = value; }
double get_level(int ready) { return ready ? level : 0; }

#ifdef __i386__
__attribute__((stdcall)) int popping(int a, int b) { return a + b; }
__attribute__((regparm(2))) int in_registers(int a, int b) { return a + b; }
#elif defined __arm__
__attribute__((pcs("aapcs"))) float soft(float value) { return value * value; }
__attribute__((pcs("aapcs"))) float soft_result(int value) { return value; }
#elif defined __x86_64__
__attribute__((ms_abi)) float by_address(struct gapped value) { return value.a; }
struct boxed { double value; } boxed;
__attribute__((ms_abi)) struct boxed exchange(double value) { level = value; return boxed; }
struct pair { double a, b; } pair;
struct extended { long double value; } extended;
__attribute__((ms_abi)) struct extended keep(struct pair value) { pair = value; return extended; }
struct large { double a, b, c, d; } large;
__attribute__((ms_abi, target("avx"))) int keep_large(double low, double high, struct large value) {
  extern double lows, highs; extern int count;
  lows = low; highs = high; large = value; return count;
}
#elif defined __hexagon__
/* The hole that a bit-field of no width leaves looks like the padding of a record that is not packed. */
struct __attribute__((packed)) odd { char bytes[9]; };
struct __attribute__((packed)) holed { char first[3]; int : 0; short rest[4]; };
int after_odd(struct odd odd, struct holed holed) { return holed.rest[0]; }
/* With no size, nothing shows that this is packed. */
struct __attribute__((packed)) hollow { struct __attribute__((aligned(16))) {} none; } hollow;
#endif
