/* Prototypes in the manner of a graphics library, which passes most of its structs by value. */
struct point { float x, y; };
struct box { struct point low, high; };
struct colour { unsigned char red, green, blue, alpha; };
struct slice { const char *start; unsigned long length; };
struct sample { int channel; double level; };
struct matrix { float cells[16]; };
struct texture { unsigned id; int width, height, levels, format; };
union number { long whole; double real; };

void draw_line(struct point from, struct point to, float width, struct colour colour);
void draw_text(struct slice text, struct point at, int size, struct colour colour);
void draw_texture(struct texture texture, struct box source, struct box target, float angle, struct colour tint);
struct box box_union(struct box a, struct box b);
struct point transform(struct matrix matrix, struct point point);
struct matrix multiply(struct matrix a, struct matrix b);
struct sample mix(struct sample a, struct sample b, double balance);
struct slice trim(struct slice text, char what);
union number parse_number(struct slice text, int base, int *error);
double blend(int a, double b, long c, float d, char e, short f, void *g, long h, int i, double j);
