// Where GCC and Clang classify a value differently.
// target: x86_64-unknown-linux-gnu
typedef float v4 __attribute__((vector_size(16)));
typedef float v1 __attribute__((vector_size(4)));
typedef double d1 __attribute__((vector_size(8)));
typedef _Float16 h2 __attribute__((vector_size(4)));
struct unnamed_bits { float f; int : 8; };
struct flexible { int n; char rest[]; };
struct zero_length { float f; int none[0]; };
struct __attribute__((packed)) five { float f; char c; };
struct packed_array { struct five e[2]; };
union zero_width { float f; int : 0; };
union quad_or_doubles { __float128 q; double d[2]; };
struct atomic { _Atomic int i; };
void bit_fields(struct unnamed_bits a, union zero_width b);
void arrays(struct flexible a, struct zero_length b, struct packed_array c);
d1 short_vectors(v1 a, h2 b, d1 c);
void quad(union quad_or_doubles a, long tail);
void atomic_member(struct atomic a, int tail);
__attribute__((ms_abi)) long double microsoft(_Float16 a);
