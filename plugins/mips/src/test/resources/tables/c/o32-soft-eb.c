// Prototypes drawn as check-c --wide draws them.
// target: mips-unknown-linux-gnu
// features: +soft-float
enum color { RED, GREEN, BLUE };
typedef char char_vector_size_8 __attribute__((vector_size(8)));
typedef short short_vector_size_16 __attribute__((vector_size(16)));
typedef int int_vector_size_8 __attribute__((vector_size(8)));
typedef double double_vector_size_8 __attribute__((vector_size(8)));
typedef int int_aligned_16 __attribute__((aligned(16)));
typedef float float_aligned_8 __attribute__((aligned(8)));
struct t25 { short m0; };
struct t26 { double m0; };
struct t27 { double m0; };
struct t28 { double m0; };
struct t29 { double m0; long double m1; };
struct t30 { double m0 __attribute__((aligned(8))); char m1[0]; short m2; };
struct t31 { long double m0; double m1 __attribute__((aligned(8))); };
struct t32 { unsigned m0 : 17; };
struct t33 { unsigned short m0; struct t32 m1; };
struct t34 { double m0; };
struct t35 { short_vector_size_16 m0; };
struct t36 { int_aligned_16 m0; } __attribute__((aligned(32)));
struct t37 { unsigned long long m0 : 7; double m1; };
struct t38 { long m0; };
union t39 { unsigned short m0; char m1; };
struct t40 { double m0; union t39 m1[2]; };
struct t41 { double m0; };
struct t42 { long double m0; struct t41 m1; };
struct t43 { float m0; long double m1 __attribute__((aligned(8))); long double m2; } __attribute__((aligned(8)));
struct t44 { float_aligned_8 m0; int m1; unsigned m2; };
struct t45 { double m0[0]; };
struct t46 { float m0[3]; long double m1; double m2; double m3[3]; } __attribute__((packed));
#pragma pack(push, 2)
struct t47 { float m0 __attribute__((aligned(8))); };
#pragma pack(pop)
union t48 { long m0; long m1; float m2[3]; } __attribute__((aligned(16)));
struct t49 { char m0[0]; int m1; double m2; };
struct t50 { unsigned char m0; };
union t51 { struct t50 m0; void * m1; };
struct t52 { short m0; } __attribute__((packed));
struct t53 { unsigned m0; struct t52 m1; char m2; long double m3; };
struct t54 { unsigned m0 : 13; long double m1; unsigned short m2; struct t53 m3; };
#pragma pack(push, 1)
struct t55 { float m0; };
#pragma pack(pop)
struct t56 { double m0; char rest[]; } __attribute__((aligned(8)));
union t57 { double m0; };
struct t58 { long double m0; };
struct t59 { char m0[176]; } __attribute__((aligned(8)));
struct t60 { double m0[3]; unsigned m1; unsigned m2 : 19; long double m3; };
struct t61 { long m0; unsigned char m1; };
struct t62 { unsigned char m0 __attribute__((aligned(8))); short m1; };
struct t63 { int : 0; char m1[140]; };
struct t64 { long double m0; } __attribute__((aligned(8)));
#pragma pack(push, 1)
struct t65 { unsigned m0; };
#pragma pack(pop)
struct t66 { double m0 __attribute__((packed)); };
long f0(long);
enum color f1(unsigned long long, char_vector_size_8, int);
struct t26 f2(struct t25);
struct t29 f3(struct t27, struct t28, short);
struct t35 f4(struct t30, struct t31, struct t33, long double, float, double, ..., struct t34, int, long);
struct t45 f5(struct t36, long double, unsigned long long, struct t37, double, ..., struct t40, struct t42, struct t43, struct t44, double);
struct t46 f6(char, enum color, void *);
struct t47 f7(_Complex float);
union t51 f8(union t48, struct t49, int);
union t57 f9(struct t54, _Bool, struct t55, struct t56, double_vector_size_8, unsigned, _Complex char);
struct t59 f10(char, void *, struct t58, int_vector_size_8, _Bool);
struct t61 f11(struct t60, enum color, unsigned);
struct t63 f12(struct t62, enum color);
char f13(struct t64, struct t65, struct t66);
