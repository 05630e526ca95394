// Prototypes drawn as check-c --wide draws them.
// target: hexagon-unknown-unknown-elf
enum color { RED, GREEN, BLUE };
typedef char char_vector_size_4 __attribute__((vector_size(4)));
typedef short short_vector_size_8 __attribute__((vector_size(8)));
typedef short short_vector_size_16 __attribute__((vector_size(16)));
typedef int int_vector_size_8 __attribute__((vector_size(8)));
typedef int int_vector_size_16 __attribute__((vector_size(16)));
typedef long long long_long_vector_size_8 __attribute__((vector_size(8)));
typedef long long long_long_vector_size_16 __attribute__((vector_size(16)));
typedef float float_vector_size_4 __attribute__((vector_size(4)));
typedef float float_vector_size_16 __attribute__((vector_size(16)));
typedef double double_vector_size_16 __attribute__((vector_size(16)));
typedef long long long_long_aligned_4 __attribute__((aligned(4)));
struct t25 { unsigned m0 : 20; double m1; };
struct t26 { double m0; int m1; };
struct t27 { double m0; };
#pragma pack(push, 2)
struct t28 { short m0; short m1; } __attribute__((aligned(8)));
#pragma pack(pop)
struct t29 { double m0; float_vector_size_4 m1; };
struct t30 { struct t29 m0; int_vector_size_8 m1[3]; unsigned m2 : 6; };
#pragma pack(push, 2)
struct t31 { enum color m0; float m1; long_long_aligned_4 m2 __attribute__((packed)); };
#pragma pack(pop)
struct t32 { double m0[0]; double m1; long double m2 __attribute__((aligned(8))); };
struct t33 { char m0[0]; };
struct t34 { double m0[2]; };
struct t35 { long double m0; double m1; long double m2; } __attribute__((packed));
struct t36 { int m0; float m1; } __attribute__((aligned(8)));
struct t37 { float m0; enum color m1; double m2; short m3; };
struct t38 { unsigned m0 : 4; long_long_vector_size_16 m1; void * m2; struct t37 m3; };
struct t39 { long double m0; long double m1; struct t38 m2; };
struct t40 { float m0; };
struct t41 { _Bool m0 __attribute__((aligned(8))); enum color m1; enum color m2; } __attribute__((aligned(8)));
struct t42 { double m0; } __attribute__((packed));
struct t43 { char m0; long_long_vector_size_8 m1; } __attribute__((aligned(16)));
struct t44 { unsigned m0 : 1; };
struct t45 { enum color m0; char_vector_size_4 m1; };
struct t46 { struct t43 m0; struct t44 m1[3]; unsigned short m2[1]; struct t45 m3; };
struct t47 { struct t46 m0; long double m1; long double m2; };
struct t48 { float m0; } __attribute__((aligned(32)));
struct t49 { float m0; };
struct t50 { long_long_vector_size_16 m0[1]; char m1; float_vector_size_16 m2; };
union t51 { short a; unsigned short b; } __attribute__((transparent_union));
struct t52 { double m0; } __attribute__((packed));
struct t53 { long_long_vector_size_8 m0; float m1; };
struct t54 { long long : 0; char m1[0]; };
struct t55 { unsigned long long m0 : 9; };
#pragma pack(push, 1)
struct t56 { long double m0 __attribute__((aligned(8))); char m1[172]; long double m2; };
#pragma pack(pop)
struct t57 {  };
struct t58 {  } __attribute__((aligned(16)));
struct t59 { double m0; } __attribute__((packed));
struct t60 { char m0; };
struct t61 { short m0; };
struct t62 { unsigned short m0; };
unsigned f0(struct t25, struct t26, double, struct t27, struct t28, unsigned long long, unsigned long long, ..., long double, struct t30, unsigned long long, struct t31, double);
struct t32 f1(char_vector_size_4, short_vector_size_8, long, char, short_vector_size_16, double, unsigned, unsigned long long, _Complex int);
long double f2(_Complex char, struct t33, unsigned short, struct t34);
struct t40 f3(unsigned char, enum color, struct t35, short_vector_size_16, double, ..., long, long double, _Complex double, struct t36, struct t39);
void f4(int_vector_size_16, _Complex double);
struct t41 f5(enum color);
struct t47 f6(struct t42, double, ..., unsigned long long);
short f7(struct t48);
float f8(struct t49, float);
enum color f9(struct t50);
_Complex long double f10(double_vector_size_16, double);
double f11(union t51, int, ..., struct t52, struct t53);
struct t55 f12(long double, unsigned char, struct t54, void *);
struct t62 f13(struct t56, struct t57, struct t58, struct t59, struct t60, struct t61);
