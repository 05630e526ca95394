// Where GCC and Clang read AAPCS differently.
// target: armv7-unknown-linux-gnueabihf
// features: +neon
struct padding { int : 3; };
union zero_width { float f; int : 0; };
struct packed_bits { long long b : 40; } __attribute__((packed));
struct packed_double { double d; } __attribute__((packed));
struct aligned_floats { float a __attribute__((aligned(8))), b; };
struct atomic { _Atomic float a, b; };
struct four { double d[4]; };
void only_unnamed_bit_fields(struct padding p, int after);
void zero_width_in_a_union(union zero_width u);
void packed_bit_field(int a, struct packed_bits p);
void packed_on_the_stack(struct four a, struct four b, float c, struct packed_double p);
void aligned_on_the_stack(struct four a, struct four b, float c, struct aligned_floats p);
void atomic_members(struct atomic a);
