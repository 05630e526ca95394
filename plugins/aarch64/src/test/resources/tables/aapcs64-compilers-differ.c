// Where GCC and Clang read AAPCS64 differently.
// target: aarch64-unknown-linux-gnu
typedef float f2 __attribute__((vector_size(8)));
typedef short s4 __attribute__((vector_size(8)));
typedef int i4 __attribute__((vector_size(16)));
typedef float f8 __attribute__((vector_size(32)));
typedef char c4 __attribute__((vector_size(4)));
struct padding { int : 3; };
union zero_width { float f; int : 0; };
struct zero_length { f2 v; f2 rest[0]; };
struct packed_bits { __int128 b : 70; } __attribute__((packed));
struct atomic { _Atomic float a, b; };
struct brain { __bf16 a, b; };
void only_unnamed_bit_fields(struct padding p, int after);
void zero_width_in_a_union(union zero_width u);
void zero_length_array(struct zero_length z);
void packed_bit_field(int a, struct packed_bits p);
void atomic_members(struct atomic a);
void bfloat_members(struct brain b);
c4 small_vector(c4 v);
