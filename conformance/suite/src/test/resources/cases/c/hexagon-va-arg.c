// Hexagon: va_arg gives a small struct no more than its words, and aligns no word. Calls do otherwise.
// target: hexagon-unknown-unknown-elf
struct three { char c[3]; };
struct six { short s[3]; };
struct nine { char c[9]; };
int plain(const char *format, ..., int, double, int);
void small_structs(int n, ..., struct three, struct six, int);
void after_odd_size(struct nine s, int n, ..., int, double);
