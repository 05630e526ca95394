// target: riscv64-unknown-linux-gnu
// abi: lp64d
// A packed integer and float pair is still flattened to a0 and fa0, from offset 2.
struct __attribute__((packed)) reading { short id; double value; };
struct reading f(struct reading r, int tail);
