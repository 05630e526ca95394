// Prototypes drawn as check-c --wide draws them.
// target: mips64-unknown-linux-gnuabi64
// features: +soft-float
enum color { RED, GREEN, BLUE };
typedef char char_vector_size_2 __attribute__((vector_size(2)));
typedef char char_vector_size_4 __attribute__((vector_size(4)));
typedef char char_vector_size_8 __attribute__((vector_size(8)));
typedef short short_vector_size_8 __attribute__((vector_size(8)));
typedef int int_vector_size_4 __attribute__((vector_size(4)));
typedef int int_vector_size_8 __attribute__((vector_size(8)));
typedef int int_vector_size_16 __attribute__((vector_size(16)));
typedef int int_vector_size_32 __attribute__((vector_size(32)));
typedef long long long_long_vector_size_8 __attribute__((vector_size(8)));
typedef float float_vector_size_4 __attribute__((vector_size(4)));
typedef float float_vector_size_8 __attribute__((vector_size(8)));
typedef float float_vector_size_16 __attribute__((vector_size(16)));
typedef long long long_long_aligned_4 __attribute__((aligned(4)));
typedef double double_aligned_4 __attribute__((aligned(4)));
typedef double double_aligned_16 __attribute__((aligned(16)));
typedef float float_aligned_8 __attribute__((aligned(8)));
struct t25 { double m0[0]; unsigned char m1; };
#pragma pack(push, 1)
struct t26 { double m0; enum color m1; long_long_aligned_4 m2 __attribute__((packed)); };
#pragma pack(pop)
struct t27 { long double m0; long long : 0; long double m2 __attribute__((aligned(8))); };
struct t28 { long long : 0; char m1 __attribute__((packed)); } __attribute__((aligned(32)));
union t29 { int * a; char * b; } __attribute__((transparent_union));
struct t30 { unsigned char m0; long m1; float_vector_size_16 m2; } __attribute__((packed));
struct t31 { double_aligned_4 m0 __attribute__((packed)); long long : 0; } __attribute__((aligned(32)));
struct t32 { unsigned m0; unsigned m1; };
struct t33 { float m0; long double m1; };
struct t34 { float m0; };
struct t35 { long double m0; double m1[3]; long_long_vector_size_8 m2; } __attribute__((packed));
union t36 { unsigned long long m0; char m1; double m2; float m3; };
struct t37 { int : 0; } __attribute__((aligned(32)));
struct t38 { unsigned long long m0; enum color m1; unsigned m2 : 7; unsigned short m3; };
struct t39 { unsigned char m0[3]; struct t38 m1; };
struct t40 { float m0; double m1; unsigned m2 : 2; };
struct t41 { float m0; unsigned m1 : 10; float_vector_size_4 m2; short m3; };
struct t42 { float m0; float m1; };
struct t43 { void * m0; unsigned m1 : 29; char m2; };
struct t44 { unsigned char m0; };
struct t45 { unsigned long long m0; float m1; };
struct t46 { double m0; char rest[]; };
union t47 { _Complex long long m0; };
struct t48 { double m0; float m1[3]; float_vector_size_4 m2; };
struct t49 { int m0[2]; };
struct t50 { struct t49 m0; };
struct t51 { char m0[14]; };
#pragma pack(push, 4)
struct t52 { unsigned short m0; char m1; };
#pragma pack(pop)
#pragma pack(push, 4)
struct t53 { int : 0; } __attribute__((aligned(32)));
#pragma pack(pop)
struct t54 { long double m0; };
union t55 { unsigned m0; unsigned long long m1; short_vector_size_8 m2; unsigned m3[1]; };
struct t56 { double m0 __attribute__((packed)); double m1[0]; char m2; } __attribute__((aligned(32)));
struct t57 { double m0 __attribute__((packed)); long double m1; float m2; };
struct t58 { unsigned m0; short m1[1]; };
struct t59 { double m0; };
union t60 { unsigned m0; int m1; struct t59 m2; };
struct t61 { union t60 m0[2]; long m1; _Complex float m2; };
struct t62 { char_vector_size_8 m0; };
struct t63 { float_aligned_8 m0; };
struct t64 { long long : 0; void * m1; };
#pragma pack(push, 4)
struct t65 { char m0; } __attribute__((aligned(32)));
#pragma pack(pop)
struct t66 { unsigned short m0; enum color m1; unsigned m2; };
struct t67 { struct t66 m0; } __attribute__((aligned(16)));
struct t68 { float m0 __attribute__((packed)); };
struct t69 { short m0; unsigned m1 : 20; char_vector_size_4 m2; };
struct t70 { long long : 0; long double m1 __attribute__((aligned(8))); };
struct t71 { double m0; char rest[]; } __attribute__((aligned(8)));
struct t72 { enum color m0; _Bool m1 __attribute__((aligned(8))); } __attribute__((aligned(32)));
struct t73 { float m0; int : 0; };
struct t74 { unsigned short m0; long long : 0; double m2; } __attribute__((aligned(8)));
struct t75 { int : 0; };
struct t76 { double_aligned_4 m0; float_aligned_8 m1; };
struct t77 { double m0; };
#pragma pack(push, 1)
struct t78 { long double m0; };
#pragma pack(pop)
int_vector_size_32 f0(int_vector_size_16, struct t25, unsigned short, struct t26, struct t27, struct t28, union t29, struct t30, short, struct t31);
union t36 f1(void *, short, void *, struct t32, __int128, unsigned, struct t33, struct t34, struct t35, void *, ..., int_vector_size_32);
struct t39 f2(struct t37);
struct t42 f3(int, struct t40, struct t41, int);
struct t46 f4(struct t43, struct t44, struct t45);
struct t48 f5(long double, double, int_vector_size_8, union t47);
struct t51 f6(struct t50, char_vector_size_2);
union t55 f7(double_aligned_4, unsigned short, struct t52, struct t53, int, enum color, struct t54);
void f8(char_vector_size_4, struct t56, struct t57, double, ..., unsigned long long);
void f9(struct t58, struct t61, _Complex char, unsigned short, enum color, long, unsigned long long, short, struct t62, struct t63, struct t64);
_Complex char f10(struct t65, struct t67, struct t68, enum color, struct t69, double, double_aligned_4, void *, char, short, double_aligned_16);
void f11(enum color, double, ..., unsigned long long, char_vector_size_8, struct t71);
void * f12(struct t72, struct t73, struct t74, struct t75);
struct t78 f13(struct t76, unsigned short, struct t77, float_vector_size_8, _Bool, int_vector_size_4);
