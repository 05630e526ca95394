// Each class of eightbyte, as an argument and as a result.
// target: x86_64-unknown-linux-gnu
typedef float v4 __attribute__((vector_size(16)));
typedef float v2 __attribute__((vector_size(8)));
struct mixed { double d; int i; };
struct merged { float f; char c; float g; };
struct straddling { float f; _Complex float z; };
struct __attribute__((packed)) unaligned { char c; int i; };
struct __attribute__((aligned(16))) padded { long l; };
struct extended { long double x; };
struct halves { _Float16 h[3]; float f; };
struct bits { float f; unsigned b : 3; double d; };
struct nothing {};
union overlaid { float f[4]; long l; };
union vector_or_long { v4 v; long l; };
union extended_or_int { long double x; int i; };
struct mixed pairs(struct mixed a, struct merged b, struct straddling c, struct bits d);
struct unaligned in_memory(struct unaligned a, struct padded b, struct nothing c, int tail);
struct extended on_x87(struct extended a, int b, long double c, _Complex long double d);
_Complex long double complex_x87(_Complex float a, _Complex double b, _Complex int c);
union overlaid unions(union overlaid a, union vector_or_long b, union extended_or_int c);
__float128 wide(__float128 a, __int128 b, v4 c, v2 d, _Float16 e, struct halves f);
void last_vector(double a, double b, double c, double d, double e, double f, double g, _Complex double z, float tail);
int variadic(const char *format, ..., double, struct mixed, long double, __int128, v4);
__attribute__((ms_abi)) struct mixed microsoft(int a, double b, struct merged c, float d, long e);
