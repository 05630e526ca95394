// target: riscv64-unknown-linux-gnu
// abi: lp64d
// What is flattened into floating-point registers, and what each compiler overlooks on the way.
struct two { float x; double y; };
struct pair { float v[2]; };
struct mixed { char tag; double value; };
struct with_pointer { void *p; double value; };
union either { float f; };
struct three { float x, y, z; };
struct empty {};
struct with_empty { struct empty e; float f; long n; };
struct empty_array { float f; struct empty e[2]; float g; };
struct zero_length { float f; float g; char rest[0]; };
struct filled { double d; char rest[0]; };
struct filled_by_complex { _Complex double z; char rest[0]; };
struct flexible { float f; float rest[]; };
struct gap_last { float f; float g; int : 0; };
struct gap_first { int : 0; float f; float g; };
struct unnamed_bits { int : 5; float f; };
struct wide_bits { long long n : 17; float f; };
struct complex_int { _Complex int z; };
struct far { float f; float g __attribute__((aligned(32))); };
struct two flattened(struct two a, struct pair b, struct mixed c, _Complex float d);
struct with_pointer never(struct with_pointer a, union either b, struct three c);
struct far overlooked(struct with_empty a, struct far b);
void arrays(struct empty_array a, struct zero_length b, struct filled c, struct flexible d);
struct filled_by_complex by_mode(struct filled_by_complex a);
void bit_fields(struct wide_bits a, struct gap_last b, struct gap_first c, struct unnamed_bits d);
struct complex_int complex_integer(struct complex_int a, long after);
void one_float_left(struct two a, struct two b, struct two c, double d, struct two e, struct mixed f, double g);
void no_word_left(__int128 a, __int128 b, __int128 c, __int128 d, struct mixed e, double f);
void unnamed(double first, ..., double, struct two, long double);
struct overrun { float f; long long n : 31; };
struct overrun stored_past_its_end(long before, struct overrun a, struct two after);
