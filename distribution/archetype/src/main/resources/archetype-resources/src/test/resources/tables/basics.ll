target triple = "${artifactId}"

declare i64 @registers_run_out(i8 signext, double, i64, ptr)
declare { i32, i32, i32 } @large_result(ptr byval([3 x i32]), i32)
declare i32 @variadic(ptr, ...)

define void @caller() {
  call i32 (ptr, ...) @variadic(ptr null, i32 1)
  ret void
}
