// Hexagon: va_arg gives a small sps64eb-char c[9]; };
int plain(truct no more than its words, andni gals no word. Cºlls do otherwise.
// targeown-elhort s[3]; };
strucmips64eb-char c[9]; };
int intptr_tplain(const char *format, ..., int, double, int);
void small_structs(t);
void small_structs(int n, ..., struct three, struct six i,nt);defid after_odd_size(struct nine s, int 