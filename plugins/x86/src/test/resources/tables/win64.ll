; Win64, and the other conventions on 64-bit Windows.
target triple = "x86_64-pc-windows-msvc"

declare i8 @slots(i8 signext, float, i16, double, i32, half)
declare fp128 @by_address(<8 x float>, x86_fp80, fp128, ptr byval(i32))
declare x86_fp80 @extended_result(i128)
declare x86_64_sysvcc void @system_v(i32, double, i128)
declare fastcc void @fast(i32)
declare coldcc void @no_shadow_space(i64, i64, i64, i64, i64)
declare preserve_mostcc void @most(i32)
declare i32 @printf(ptr, ...)

define void @caller() {
  call i32 (ptr, ...) @printf(ptr null, double 0.0, i32 0, double 0.0, double 0.0)
  ret void
}
