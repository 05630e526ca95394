; Six registers, and nothing is aligned to more than a word.
target triple = "riscv32-unknown-elf"

declare i64 @stack([6 x i32], i32, i64, double) #0
declare fastcc void @fast([7 x i32]) #0
declare void @variadic(i32, ...) #0

define void @caller() #0 {
  call void (i32, ...) @variadic(i32 0, i64 0, double 0.0, i64 0)
  ret void
}

attributes #0 = { "target-cpu"="generic-rv32" "target-features"="+e,+m" }
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"target-abi", !"ilp32e"}
