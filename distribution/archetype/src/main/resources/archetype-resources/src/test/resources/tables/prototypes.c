// target: ${artifactId}
struct pair { short x; int y; };
struct triple { int v[3]; };

signed char small(char c, short s);
struct pair in_words(int first, struct pair p, double split);
struct triple in_memory(struct triple t, int last);
int variadic(const char *format, ..., double);
