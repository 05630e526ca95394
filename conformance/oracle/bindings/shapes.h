/* A library for shapes.rs to bind. With -DDEFINE this file is the library itself. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#ifdef DEFINE
#define BODY { __builtin_trap(); }
#else
#define BODY ;
#endif

struct point { float x, y; };
struct point3 { float x, y, z; };
struct tagged { int64_t value; char tag; };
struct mixed { double weight; int32_t id; };
struct rgb { uint8_t r, g, b; };
struct pair { int32_t first, second; };
struct single { int32_t only; };
struct box { double left, top, right, bottom; };
union number { int32_t whole; double real; };

int32_t right_scalars(int8_t a, uint16_t b, int64_t c, float d, double e, bool f) BODY
size_t right_pointers(const char *text, uintptr_t address, void (*callback)(int)) BODY
struct point right_point(struct point a, struct point3 b) BODY
struct tagged right_tagged(struct tagged a, struct mixed b) BODY
struct rgb right_rgb(struct rgb a, struct pair b, struct single c) BODY
struct box right_box(struct box a, int32_t b) BODY
union number right_union(union number a) BODY
__int128 right_wide(int32_t a, __int128 b) BODY
int32_t right_variadic(const char *format, ...) BODY
int32_t right_ignored_result(int32_t a) BODY
void right_crowded(int64_t a, int64_t b, int64_t c, int64_t d, int64_t e, struct tagged f, int8_t g, struct rgb h) BODY

void wrong_width(int32_t a, int64_t b) BODY
void wrong_class(float a) BODY
void wrong_precision(double a) BODY
void wrong_sign(int8_t a) BODY
void wrong_missing(int32_t a, int32_t b) BODY
int64_t wrong_result(void) BODY
struct box wrong_hidden_pointer(int32_t a) BODY
void wrong_by_reference(struct box a) BODY
void wrong_members(struct mixed a) BODY
void wrong_short_struct(struct pair a) BODY
int32_t wrong_fixed(const char *format, ...) BODY
void wrong_convention(int32_t a) BODY
