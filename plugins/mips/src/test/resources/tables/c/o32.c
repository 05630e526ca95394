// Prototypes drawn as check-c --wide draws them.
// target: mips-unknown-linux-gnu
enum color { RED, GREEN, BLUE };
typedef char char_vector_size_2 __attribute__((vector_size(2)));
typedef short short_vector_size_8 __attribute__((vector_size(8)));
typedef short short_vector_size_16 __attribute__((vector_size(16)));
typedef int int_vector_size_4 __attribute__((vector_size(4)));
typedef int int_vector_size_8 __attribute__((vector_size(8)));
typedef int int_vector_size_32 __attribute__((vector_size(32)));
typedef long long long_long_vector_size_8 __attribute__((vector_size(8)));
typedef long long long_long_vector_size_16 __attribute__((vector_size(16)));
typedef float float_vector_size_4 __attribute__((vector_size(4)));
typedef float float_vector_size_8 __attribute__((vector_size(8)));
typedef double double_vector_size_8 __attribute__((vector_size(8)));
typedef double double_vector_size_16 __attribute__((vector_size(16)));
typedef int int_aligned_8 __attribute__((aligned(8)));
typedef int int_aligned_16 __attribute__((aligned(16)));
typedef long long long_long_aligned_4 __attribute__((aligned(4)));
union t25 {  };
union t26 { long double m0; short m1; void * m2[2]; };
struct t27 { double m0; };
struct t28 { double m0[1]; char m1[2]; };
struct t29 {  };
struct t30 { unsigned long long m0 : 53; } __attribute__((aligned(32)));
union t31 { int * a; char * b; } __attribute__((transparent_union));
struct t32 { double m0; } __attribute__((aligned(8)));
#pragma pack(push, 4)
struct t33 { double m0; double m1; };
#pragma pack(pop)
struct t34 { double m0; double m1; } __attribute__((aligned(16)));
struct t35 { struct t34 m0; };
union t36 { int m0; };
struct t37 { float m0; float m1[3]; };
struct t38 { union t36 m0; float m1; struct t37 m2[1]; double m3; };
union t39 { struct t38 m0[2]; _Complex short m1; };
struct t40 { double_vector_size_8 m0; };
struct t41 { double m0[0]; } __attribute__((aligned(8)));
struct t42 { float m0; char m1[0]; };
struct t43 { unsigned m0; int_vector_size_32 m1; double m2; };
struct t44 { unsigned m0; float m1; };
struct t45 { unsigned m0; };
struct t46 { double m0; short m1; };
struct t47 { short_vector_size_8 m0; struct t46 m1; unsigned char m2; };
struct t48 { _Complex char m0[2]; int_vector_size_4 m1; struct t47 m2[1]; };
#pragma pack(push, 1)
struct t49 { float m0; };
#pragma pack(pop)
#pragma pack(push, 2)
struct t50 { _Bool m0; int m1; };
#pragma pack(pop)
struct t51 { short m0; };
struct t52 { float m0; unsigned long long m1; };
struct t53 { struct t52 m0; unsigned m1 : 29; };
struct t54 { double m0; };
struct t55 { void * m0; } __attribute__((aligned(8)));
#pragma pack(push, 1)
struct t56 { int m0; unsigned long long m1 : 10; char rest[]; } __attribute__((aligned(32)));
#pragma pack(pop)
struct t57 { void * m0; double m1; };
struct t58 { char_vector_size_2 m0; char m1[1]; double_vector_size_16 m2; struct t57 m3; } __attribute__((packed));
union t59 { unsigned long long m0; float m1; };
union t60 { char_vector_size_2 m0; float_vector_size_8 m1; float m2[2]; union t59 m3[1]; };
struct t61 { long double m0; double m1; };
union t62 { unsigned long long m0[2]; unsigned char m1; float m2; struct t61 m3; };
struct t63 { double m0; };
struct t64 { double m0 __attribute__((aligned(8))); double m1; };
struct t65 { double m0; unsigned m1 : 21; };
struct t66 { long double m0; };
struct t67 { double m0; float m1; };
struct t68 { float m0[3]; unsigned m1 : 1; float m2; };
struct t69 { double_vector_size_8 m0; };
struct t70 { double m0; double m1; };
struct t71 { float m0 __attribute__((aligned(8))); };
struct t72 { unsigned long long m0 : 42; };
struct t73 { int_aligned_8 m0; long double m1 __attribute__((aligned(8))); double m2; };
struct t74 { int : 0; long_long_aligned_4 m1; char m2[140]; };
struct t75 { double m0; };
struct t28 f0(short_vector_size_16, union t25, union t26, struct t27, unsigned long long, _Bool);
_Complex float f1(struct t29);
int_aligned_16 f2(float, long double, struct t30, double, ..., struct t32, struct t33, long_long_vector_size_16, int_vector_size_8);
short f3(struct t35, double, ..., _Complex char, union t39, double, struct t40, double_vector_size_16);
struct t42 f4(struct t41);
struct t43 f5(short);
struct t51 f6(struct t44, double, struct t45, struct t48, float, struct t49, struct t50, short, unsigned short);
double f7(struct t53, struct t54, long double);
void f8(unsigned long long, struct t55, struct t56, struct t58);
union t62 f9(enum color, union t60, void *);
_Complex int f10(float_vector_size_4, struct t63);
struct t65 f11(unsigned char, struct t64);
struct t69 f12(struct t66, struct t67, enum color, long_long_vector_size_8, struct t68);
struct t75 f13(struct t70, struct t71, unsigned char, struct t72, int_aligned_16, struct t73, double, struct t74);
