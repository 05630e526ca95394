; The hardware has wider floats than the ABI uses, and 16-bit ones.
target triple = "riscv64-unknown-elf"

declare double @floats(half, bfloat, float, double, <2 x half>) #0
declare void @exhausted([8 x float], half, float, [6 x i64], half, double) #0
declare fastcc half @fast(double, bfloat, [18 x float], half, half) #0

attributes #0 = { "target-cpu"="sifive-u74" "target-features"="+zfh,+zfbfmin" }
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"target-abi", !"lp64f"}
