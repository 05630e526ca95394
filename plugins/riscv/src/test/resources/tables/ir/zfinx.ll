; Floats live in integer registers.
target triple = "riscv32-unknown-elf"

declare half @floats(half, bfloat, float, double, [3 x i32], half, double) #0
declare fastcc float @fast(double, [9 x float], half, [3 x float]) #0

attributes #0 = { "target-cpu"="generic-rv32" "target-features"="+zdinx,+zhinx" }
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"target-abi", !"ilp32"}
