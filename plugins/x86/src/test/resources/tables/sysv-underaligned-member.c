// A typedef lowers a member's alignment so that it straddles two eightbytes, making the struct MEMORY.
// target: x86_64-unknown-linux-gnu
typedef double loose __attribute__((aligned(4)));
struct sample { float gain; loose level; };
void f(struct sample s, int tail);
