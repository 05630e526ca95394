// Prototypes drawn as check-c --wide draws them.
// target: mipsel-unknown-linux-gnu
// features: +soft-float
enum color { RED, GREEN, BLUE };
typedef char char_vector_size_8 __attribute__((vector_size(8)));
typedef int int_vector_size_16 __attribute__((vector_size(16)));
typedef int int_vector_size_32 __attribute__((vector_size(32)));
typedef long long long_long_vector_size_8 __attribute__((vector_size(8)));
typedef long long long_long_vector_size_16 __attribute__((vector_size(16)));
typedef float float_vector_size_4 __attribute__((vector_size(4)));
typedef float float_vector_size_8 __attribute__((vector_size(8)));
typedef double double_vector_size_8 __attribute__((vector_size(8)));
typedef int int_aligned_8 __attribute__((aligned(8)));
typedef int int_aligned_16 __attribute__((aligned(16)));
typedef float float_aligned_8 __attribute__((aligned(8)));
struct t25 { int m0; };
struct t26 { unsigned long long m0; };
struct t27 { float m0; double m1; } __attribute__((aligned(32)));
struct t28 { long double m0; long double m1; };
#pragma pack(push, 1)
struct t29 { int : 0; _Bool m1; };
#pragma pack(pop)
struct t30 { _Bool m0; float m1; } __attribute__((aligned(8)));
struct t31 { double m0; unsigned long long m1 : 37; };
#pragma pack(push, 2)
struct t32 { long double m0; } __attribute__((aligned(32)));
#pragma pack(pop)
#pragma pack(push, 2)
struct t33 { float m0; char m1[194]; long double m2; } __attribute__((aligned(8)));
#pragma pack(pop)
#pragma pack(push, 1)
struct t34 { int_aligned_8 m0; long double m1; } __attribute__((aligned(32)));
#pragma pack(pop)
struct t35 { unsigned m0 : 16; };
struct t36 { double m0 __attribute__((aligned(8))); unsigned long long m1 : 7; };
struct t37 { long long : 0; unsigned long long m1 : 8; float m2; };
struct t38 { char m0; _Complex long long m1; };
struct t39 { long double m0; long double m1; };
struct t40 { double m0; char m1[0]; };
struct t41 { unsigned m0[2]; };
struct t42 { unsigned m0; unsigned long long m1; unsigned m2 : 23; unsigned m3; };
struct t43 { double m0[1]; unsigned m1; float_vector_size_4 m2; struct t42 m3; };
struct t44 { long double m0; float m1; };
struct t45 { _Complex double m0; } __attribute__((packed));
struct t46 { float_aligned_8 m0 __attribute__((aligned(8))); _Bool m1 __attribute__((aligned(8))); } __attribute__((aligned(8)));
union t47 { long double m0; };
struct t48 { union t47 m0[1]; float_vector_size_4 m1; };
union t49 { int_vector_size_16 m0; };
struct t50 { double m0; long double m1 __attribute__((aligned(8))); } __attribute__((aligned(32)));
struct t51 { char m0[44]; double m1; };
void f0(void *, struct t25, unsigned);
void f1(struct t26, struct t27, struct t28, float);
struct t31 f2(short, struct t30);
char f3(long_long_vector_size_16, int, ..., unsigned, char_vector_size_8, int_vector_size_32, unsigned);
void f4(struct t33, unsigned short, struct t34, unsigned, short, double_vector_size_8, enum color, long_long_vector_size_8, struct t35, struct t36, long);
struct t37 f5(short);
struct t39 f6(struct t38);
void * f7(int_aligned_16, struct t40, float_vector_size_8);
int f8(struct t41, struct t43, unsigned short);
struct t44 f9(_Complex int, _Complex long long);
void f10(long, ..., struct t45);
void f11(struct t48);
double f12(union t49);
float f13(double, ..., int, long double, struct t50, struct t51);
