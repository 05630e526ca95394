// What Clang 22 asserts for mips64-linux-gnuabi64, and GCC 12 does not. Check with -fsyntax-only.
typedef int strict __attribute__((aligned(8)));
struct over_aligned_bits { char a; strict b : 3; char c; };
_Static_assert(__builtin_offsetof(struct over_aligned_bits, c) == 2);
typedef int very_strict __attribute__((aligned(32)));
struct past_a_block { char a[17]; very_strict b : 7; char c; };
_Static_assert(__builtin_offsetof(struct past_a_block, c) == 33);
typedef int loose __attribute__((aligned(1)));
struct whole_integer { loose a : 32; };
_Static_assert(_Alignof(struct whole_integer) == 1);
struct pragma_inside { char a;
#pragma pack(1)
  int b; };
#pragma pack()
_Static_assert(sizeof(struct pragma_inside) == 8);
enum mixed { SMALL = 1, LARGE = 0x100000000 };
_Static_assert(sizeof(SMALL) == 8);
enum fixed : unsigned char { ONLY };
_Static_assert(sizeof(enum fixed) == 1 && sizeof(ONLY) == 1);
