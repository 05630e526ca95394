// Darwin keeps two rules of early drafts of the ABI.
// target: x86_64-apple-macosx
typedef long long m64 __attribute__((vector_size(8)));
union extended_or_long { long double x; long l; };
m64 old_classes(m64 a, union extended_or_long b, double tail);
