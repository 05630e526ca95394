// MinGW starts a new unit where a bit-field's type changes, unless the struct says gcc_struct.
// target: x86_64-w64-windows-gnu
struct usual { char a : 3; int b : 4; char c; };
struct __attribute__((gcc_struct)) gnu { char a : 3; int b : 4; char c; };
void f(struct usual a, struct gnu b);
