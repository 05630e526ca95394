// Prototypes drawn as check-c --wide draws them.
// target: mips64-unknown-linux-gnuabi64
enum color { RED, GREEN, BLUE };
typedef char char_vector_size_4 __attribute__((vector_size(4)));
typedef short short_vector_size_4 __attribute__((vector_size(4)));
typedef short short_vector_size_16 __attribute__((vector_size(16)));
typedef int int_vector_size_8 __attribute__((vector_size(8)));
typedef int int_vector_size_32 __attribute__((vector_size(32)));
typedef float float_vector_size_4 __attribute__((vector_size(4)));
typedef float float_vector_size_16 __attribute__((vector_size(16)));
typedef int int_aligned_8 __attribute__((aligned(8)));
typedef long long long_long_aligned_4 __attribute__((aligned(4)));
typedef double double_aligned_16 __attribute__((aligned(16)));
typedef float float_aligned_8 __attribute__((aligned(8)));
struct t25 { float m0; double m1; float m2; };
struct t26 { long double m0; _Complex char m1; __int128 m2; unsigned m3 : 8; };
struct t27 { long double m0; long m1; void * m2; struct t26 m3; };
struct t28 { unsigned m0; unsigned long long m1; };
#pragma pack(push, 1)
struct t29 { long long : 0; };
#pragma pack(pop)
struct t30 { unsigned m0; double m1; };
struct t31 { double m0; long long : 0; double m2; char rest[]; };
struct t32 { unsigned m0 __attribute__((packed)); int m1; };
struct t33 { long double m0; unsigned m1 : 19; };
struct t34 {  };
struct t35 { long double m0[3]; void * m1[2]; };
struct t36 { float m0; unsigned char m1; };
struct t37 { enum color m0; };
#pragma pack(push, 4)
struct t38 { short m0 __attribute__((aligned(8))); };
#pragma pack(pop)
struct t39 { float_vector_size_16 m0; };
#pragma pack(push, 4)
struct t40 { long double m0; float m1; };
#pragma pack(pop)
struct t41 {  };
struct t42 { float m0; };
struct t43 { unsigned m0; long long : 0; };
#pragma pack(push, 1)
struct t44 { double m0; long double m1; };
#pragma pack(pop)
struct t45 { float_vector_size_4 m0; long double m1; };
#pragma pack(push, 1)
struct t46 { long double m0; int : 0; char m2[0]; char rest[]; };
#pragma pack(pop)
struct t47 { short m0; float m1; };
#pragma pack(push, 4)
struct t48 { long double m0; };
#pragma pack(pop)
union t49 { float m0; };
struct t50 { short m0; };
union t51 { int * a; char * b; } __attribute__((transparent_union));
#pragma pack(push, 4)
struct t52 { double m0; long long : 0; };
#pragma pack(pop)
struct t53 { unsigned m0 : 16; };
struct t54 { int_aligned_8 m0; short m1; } __attribute__((aligned(8)));
struct t55 { int : 0; } __attribute__((aligned(32)));
struct t56 { char_vector_size_4 m0[1]; };
struct t57 { double m0; long double m1[1]; double m2[2]; struct t56 m3; };
struct t58 { float m0; unsigned short m1; int m2; struct t57 m3; };
struct t59 { void * m0; };
struct t60 { int_vector_size_32 m0; } __attribute__((aligned(16)));
union t61 { struct t60 m0; };
struct t62 { int m0; union t61 m1; long double m2; unsigned m3 : 27; };
struct t63 { double m0; double m1[0]; };
struct t64 { long long : 0; long m1; };
struct t65 { long m0; };
struct t66 { short m0[3]; char m1; };
struct t67 { short_vector_size_16 m0; };
struct t68 { long_long_aligned_4 m0; };
struct t69 { double m0 __attribute__((packed)); double m1; };
struct t70 { double m0[3]; float m1; };
struct t71 { unsigned short m0; float m1; } __attribute__((packed));
union t72 { unsigned char m0; float m1; struct t71 m2; };
struct t73 { long double m0; float m1; int : 0; char rest[]; };
struct t74 { float m0; char rest[]; };
struct t75 { float_aligned_8 m0; char m1; };
struct t25 f0(_Complex int);
struct t29 f1(struct t27, struct t28);
double f2(float, struct t30, struct t31, struct t32, enum color, struct t33, double_aligned_16, enum color, float, struct t34);
void f3(struct t35, struct t36, short, unsigned short, struct t37, struct t38, struct t39, float);
void f4(unsigned short, int);
short_vector_size_4 f5(struct t40, enum color, long double, struct t41, struct t42, struct t43);
struct t45 f6(struct t44);
union t51 f7(struct t46, struct t47, struct t48, enum color, unsigned, float, short, _Bool, union t49, struct t50);
void f8(double, unsigned short, struct t52, long double, struct t53, struct t54, double);
short_vector_size_4 f9(long, struct t55, char, unsigned char);
struct t59 f10(enum color, struct t58);
struct t68 f11(struct t62, long, ..., struct t64, struct t65, long double, int, struct t66, struct t67);
double f12(void *, ..., struct t70, union t72, int_vector_size_8);
long double f13(struct t73, struct t74, struct t75, unsigned long long);
