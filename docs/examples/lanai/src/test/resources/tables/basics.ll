target triple = "lanai"

declare signext i8 @on_the_stack(i8 signext, double, ptr)
declare i64 @in_registers(i32, i16 zeroext inreg, i64 inreg, i64 inreg)
declare fastcc float @fast(i32, double, i64, <2 x i8>)
declare i128 @result_in_memory(i32 inreg)
declare void @by_value(ptr byval([4 x i32]), ptr inreg byval([4 x i32]), i32)
declare i32 @variadic(ptr inreg, ...)

define void @caller() {
  call i32 (ptr, ...) @variadic(ptr inreg null, i32 inreg 1, double 2.0)
  call void @by_value(ptr byval([4 x i32]) null, ptr inreg byval([4 x i32]) null, i32 3)
  ret void
}
