// What GCC 12 and Clang 22 both assert for mips64-linux-gnuabi64. Check with -fsyntax-only.

// Members, nesting, and members of no size
struct plain { char a; double b; short c; };
_Static_assert(sizeof(struct plain) == 24 && _Alignof(struct plain) == 8);
_Static_assert(__builtin_offsetof(struct plain, c) == 16);
struct anonymous { char a; union { int b; struct { char c; long d; }; }; struct tagged { int x; }; };
_Static_assert(sizeof(struct anonymous) == 24 && __builtin_offsetof(struct anonymous, d) == 16);
struct empty {};
struct flexible { char a; long rest[]; };
struct zero { char a; long double none[0]; };
_Static_assert(sizeof(struct empty) == 0 && sizeof(struct flexible) == 8 && sizeof(struct zero) == 16);
union either { char a[9]; int b; };
_Static_assert(sizeof(union either) == 12);
typedef struct late late_t;
struct late { late_t *next; char name[3]; };
_Static_assert(sizeof(late_t[2]) == 32 && sizeof(((late_t *) 0)->next->name) == 3);
_Static_assert(sizeof(_Complex float) == 8 && _Alignof(long double _Complex) == 16 && sizeof(_Complex) == 16);
_Static_assert(sizeof(unsigned __int128) == 16 && sizeof(long unsigned int long) == 8 && sizeof(_Atomic(short)) == 2);

// Bit-fields
struct straddle { char a; int b : 25; char c; };
struct share { char a; int b : 24; char c; };
_Static_assert(__builtin_offsetof(struct straddle, c) == 8 && __builtin_offsetof(struct share, c) == 4);
struct closed { char a; long : 0; char b; };
struct unnamed { char a; int : 3; char b; };
_Static_assert(sizeof(struct closed) == 9 && sizeof(struct unnamed) == 3);
struct __attribute__((packed)) tight { char a; int b : 25; int : 0; char c; };
_Static_assert(sizeof(struct tight) == 9);

// Packing and alignment
struct after { char a; int b; } __attribute__((packed, aligned(2)));
__attribute__((packed)) struct ignored { char a; int b; };
typedef struct { char a; int b; } also_ignored __attribute__((packed));
_Static_assert(sizeof(struct after) == 6 && sizeof(struct ignored) == 8 && sizeof(also_ignored) == 8);
struct members { char a; int b __attribute__((packed)); _Alignas(long) char c; char d __attribute__((aligned)); };
_Static_assert(__builtin_offsetof(struct members, c) == 8 && __builtin_offsetof(struct members, d) == 16);
typedef long loose __attribute__((aligned(2)));
typedef char strict __attribute__((__aligned__(8)));
struct typedefs { char a; loose b; strict c; };
_Static_assert(sizeof(strict) == 1 && __builtin_offsetof(struct typedefs, b) == 2 && sizeof(struct typedefs) == 24);
#pragma pack(push, outer, 2)
struct capped { char a; long b __attribute__((aligned(8))); int c : 20; int d : 20; };
#pragma pack(push, 1)
struct bytes { char a; long b; };
#pragma pack(pop, outer)
struct restored { char a; long b; };
_Pragma("pack(4)") struct by_operator { char a; long b; };
#pragma pack()
struct reset { char a; long b; };
_Static_assert(sizeof(struct capped) == 16 && sizeof(struct bytes) == 9 && sizeof(struct restored) == 16);
_Static_assert(sizeof(struct by_operator) == 12 && sizeof(struct reset) == 16);

// Attributes that make another type
typedef unsigned half __attribute__((mode(HI)));
typedef int word __attribute__((__mode__(__word__)));
typedef _Complex float wide_complex __attribute__((mode(DC)));
typedef float quad __attribute__((vector_size(4 * sizeof(float))));
_Static_assert(sizeof(half) == 2 && (half) -1 > 0 && sizeof(word) == 8 && sizeof(wide_complex) == 16);
_Static_assert(sizeof(quad) == 16 && _Alignof(quad) == 16);

// Enums
enum small { ZERO, TEN = 10, ELEVEN };
enum negative { MINUS = -1 };
enum big { BIG = 0x100000000 };
enum __attribute__((packed)) byte { BYTE = 255 };
enum __attribute__((packed)) two { LOW = -1, HIGH = 128 };
_Static_assert(ELEVEN == 11 && sizeof(enum small) == 4 && (enum small) -1 > 0 && (enum negative) -1 < 0);
_Static_assert(sizeof(enum big) == 8 && sizeof(BIG) == 8 && sizeof(enum byte) == 1 && sizeof(enum two) == 2);

// Constant expressions
_Static_assert(1 + 2 * 3 - 8 / 3 % 2 == 7 && (1 | 6 & 3 ^ 1) == 3 && -7 / 2 == -3 && -7 % 2 == -1);
_Static_assert(!(-1 < 1u) && -1L < 1u && !(-1LL < 1ul) && (unsigned char) 1 - 2 < 0 && ~0u >> 31 == 1 && -8 >> 1 == -4);
_Static_assert(sizeof(2147483648) == 8 && sizeof(0x80000000) == 4 && sizeof(1u << 1L) == 4 && 010 + 0b11 == 11);
_Static_assert((0 && 1 / 0) == 0 && (1 ? 2 : 1 / 0) == 2 && (3 ?: 4) == 3 && sizeof(1 ? 'a' : 1L) == 8);
_Static_assert('\377' == -1 && 'ab' == 0x6162 && '\n' == 10 && L'\x100' == 256 && sizeof(u'a') == 2);
_Static_assert(sizeof("a\0" "\u00e9") == 5 && sizeof(L"ab") == 12 && sizeof(u"\U0001F600") == 6);
_Static_assert((int) 2.9 == 2 && (_Bool) 0.5 == 1 && (_Bool) 256 == 1 && sizeof(1.f + 1L) == 4 && sizeof(0x1p3L) == 16);
extern struct plain objects[5], *find(int);
_Static_assert(sizeof objects / sizeof *objects == 5 && sizeof(objects + 1) == 8 && sizeof find(1)->c == 2);
_Static_assert((unsigned long) &((struct late *) 0)->name[2] == 10 && sizeof(objects - &objects[1]) == 8);
_Static_assert(sizeof(__typeof__(objects[0].b)) == 8 && sizeof(typeof(int (*[3])(void))) == 24 && sizeof(void) == 1);
