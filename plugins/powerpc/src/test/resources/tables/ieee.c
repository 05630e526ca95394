// target: powerpc64le-unknown-linux-gnu
// abi: ieeelongdouble
// cpu: pwr9
struct two { long double x[2]; };
struct five { long double x[5]; };

long double quad(int n, long double x, long m);
struct two two(struct two a, long double b);
struct five five(struct five a, long n);
void unnamed(int n, ..., long double, struct two, double);
struct spoiled { long double x; long long : 0; };
struct spoiled_within { struct spoiled one[1]; };
struct spoiled_packed { long double x; int : 0; } __attribute__((packed));
struct spoiled_by_array { long double x; int none[0]; };
union spoiled_union { long double x; int : 0; };
struct spoiled_vector { int x __attribute__((vector_size(16))); int : 0; };
struct spoiled_double { double x; int : 0; };
struct spoiled filled(void);
struct spoiled_within filled_within(void);
struct spoiled_packed filled_packed(void);
struct spoiled_by_array filled_before_array(void);
union spoiled_union filled_union(void);
struct spoiled_vector filled_by_vector(void);
struct spoiled_double filled_by_double(void);
