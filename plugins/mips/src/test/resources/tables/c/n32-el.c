// Prototypes drawn as check-c --wide draws them.
// target: mips64el-unknown-linux-gnuabin32
enum color { RED, GREEN, BLUE };
typedef char char_vector_size_4 __attribute__((vector_size(4)));
typedef char char_vector_size_8 __attribute__((vector_size(8)));
typedef char char_vector_size_16 __attribute__((vector_size(16)));
typedef int int_vector_size_16 __attribute__((vector_size(16)));
typedef float float_vector_size_16 __attribute__((vector_size(16)));
typedef double double_vector_size_8 __attribute__((vector_size(8)));
typedef double double_vector_size_16 __attribute__((vector_size(16)));
typedef int int_aligned_8 __attribute__((aligned(8)));
typedef int int_aligned_16 __attribute__((aligned(16)));
typedef long long long_long_aligned_4 __attribute__((aligned(4)));
typedef double double_aligned_4 __attribute__((aligned(4)));
typedef double double_aligned_16 __attribute__((aligned(16)));
struct t25 { double m0; int m1; void * m2; long double m3; } __attribute__((aligned(16)));
struct t26 { double_aligned_4 m0; };
#pragma pack(push, 1)
struct t27 { char m0[47]; };
#pragma pack(pop)
struct t28 { short m0; void * m1[1]; double m2; long m3; };
union t29 { long m0[3]; struct t28 m1; unsigned m2 : 5; short m3; };
#pragma pack(push, 4)
struct t30 { double m0 __attribute__((aligned(8))); };
#pragma pack(pop)
struct t31 { char m0[17]; void * m1; };
#pragma pack(push, 2)
struct t32 { void * m0; };
#pragma pack(pop)
struct t33 { long double m0; double m1; double m2; };
union t34 { unsigned m0; unsigned m1 : 16; };
struct t35 { char m0; };
struct t36 { unsigned m0 : 23; long double m1; };
struct t37 { struct t36 m0; } __attribute__((packed));
struct t38 { __int128 m0[3]; struct t37 m1[2]; };
struct t39 { void * m0; double m1; char m2; } __attribute__((aligned(8)));
struct t40 { double m0; double m1 __attribute__((packed)); long double m2; };
#pragma pack(push, 2)
struct t41 { double m0; unsigned m1 __attribute__((aligned(8))); };
#pragma pack(pop)
struct t42 { double m0; unsigned m1 : 27; };
struct t43 { struct t42 m0; } __attribute__((aligned(16)));
struct t44 { struct t43 m0; float m1; float m2; _Complex long long m3; };
struct t45 { long double m0; double m1; };
struct t46 { short m0; };
struct t47 { long double m0; float m1; float m2; float m3; };
struct t48 { struct t47 m0; double_vector_size_16 m1; unsigned m2 : 18; };
struct t49 { long double m0 __attribute__((aligned(8))); };
union t50 { short m0; };
struct t51 { float m0; double m1 __attribute__((packed)); long long : 0; };
struct t52 { double m0[0]; float m1; };
struct t53 { float_vector_size_16 m0; unsigned long long m1; long m2; };
struct t54 { unsigned m0; struct t53 m1; float m2; double_vector_size_16 m3; };
struct t55 { double m0; } __attribute__((packed));
#pragma pack(push, 4)
struct t56 { char m0[0]; } __attribute__((aligned(32)));
#pragma pack(pop)
struct t57 { enum color m0; long m1[3]; } __attribute__((packed));
struct t58 { double m0; struct t57 m1; long double m2; };
struct t59 { unsigned char m0 __attribute__((aligned(8))); unsigned long long m1; char rest[]; };
struct t60 { float m0; unsigned m1 : 3; unsigned m2 : 1; double m3; } __attribute__((packed));
struct t61 { int m0; struct t60 m1[3]; } __attribute__((packed));
struct t62 { double m0; };
struct t63 { unsigned long long m0 : 11; long_long_aligned_4 m1; };
struct t64 { long double m0; int_vector_size_16 m1; };
struct t65 {  } __attribute__((packed));
struct t66 { enum color m0; _Complex char m1; };
struct t67 { long double m0; };
struct t68 { double_aligned_16 m0; };
struct t69 { double m0; };
struct t70 { double m0 __attribute__((packed)); };
struct t71 { float m0; unsigned long long m1 : 3; };
void f0(double_vector_size_16, struct t25, struct t26, char_vector_size_8, struct t27, union t29);
struct t32 f1(unsigned, struct t30, enum color, struct t31, long);
struct t35 f2(double, void *, struct t33, union t34);
struct t39 f3(char_vector_size_4, unsigned, ..., struct t38, unsigned);
double_vector_size_16 f4(unsigned, ..., struct t41);
enum color f5(long double, int_aligned_8);
double f6(unsigned char);
struct t44 f7(double);
int f8(struct t45, void *, struct t46, unsigned, ..., struct t49, union t50);
void f9(struct t51, _Complex float, struct t52, struct t54, struct t55, double_aligned_4, int_aligned_16, long double, struct t56, long double, ..., unsigned);
void f10(unsigned char, struct t59, struct t61, struct t62, float, double);
struct t65 f11(struct t64, char_vector_size_16, void *);
enum color f12(struct t66, struct t67, struct t68);
double_vector_size_8 f13(struct t69, double_vector_size_16, struct t70, int, double, struct t71, double_aligned_4, double, int);
