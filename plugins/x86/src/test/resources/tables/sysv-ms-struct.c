// ms_struct starts a new unit where a bit-field's type changes, so that this takes two registers.
// target: x86_64-unknown-linux-gnu
struct __attribute__((ms_struct)) microsoft { char a : 3; int b : 4; char c; };
void f(struct microsoft a, int tail);
