; A double is a legal type here, yet travels in two words.
target triple = "riscv32-unknown-elf"

declare { double, double } @pairs(i32, double, float, half) #0
declare void @split_at_a7([7 x i32], double, double, i32, i64) #0
declare fp128 @by_address(fp128, i96, <2 x double>) #0
declare void @variadic(i32, ...) #0

define void @caller() #0 {
  call void (i32, ...) @variadic(i32 0, double 0.0, i32 0, <2 x float> poison, i64 0)
  call void (i32, ...) @variadic(i32 0, <8 x i8> poison, i32 0, <1 x i64> poison, i128 0)
  ret void
}

attributes #0 = { "target-cpu"="generic-rv32" "target-features"="+m,+f,+d" }
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"target-abi", !"ilp32"}
