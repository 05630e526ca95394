; Where each kind of register runs out.
target triple = "riscv64-unknown-linux-gnu"

declare signext i8 @scalars(i1 zeroext, i32 signext, ptr, half, bfloat, float, double) #0
declare void @floats_run_out([8 x double], float, double, [6 x i64], half, double) #0
declare i128 @split_at_a7([7 x i64], i128, i64, fp128) #0
declare i256 @by_address(i256, <4 x i32>, <4 x float>, ptr byval([5 x i64]), [3 x i64], i256) #0
declare { double, i32 } @two_parts(ptr nest, ptr nest) #0
declare { float, float, float } @three_parts(i32) #0
declare fastcc void @fast([12 x i64], i32, [20 x float], float, double, i256) #0
declare preserve_mostcc void @preserving(i64, double) #0
declare void @variadic(double, ...) #0

define void @caller() #0 {
  call void (double, ...) @variadic(double 0.0, double 0.0, i128 0, i32 0, fp128 poison, i128 0)
  ret void
}

attributes #0 = { "target-cpu"="generic-rv64" "target-features"="+m,+a,+f,+d,+c" }
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"target-abi", !"lp64d"}
