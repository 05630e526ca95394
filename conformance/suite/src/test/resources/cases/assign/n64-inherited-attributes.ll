; A direct call takes over its callee's attributes, unless it calls through another type.
target triple = "mips64-unknown-linux-gnuabi64"

declare void @callee(i8 signext, ptr byval([5 x i32]) align 16, i32 inreg)
declare coldcc void @copies(i32, ptr byval([5 x i32]) align 4 alignstack(16), ptr byval({}), ptr byref(i64), ptr nest)

define void @caller() {
  call void @callee(i8 0, ptr null, i32 0)
  call void @callee(i8 0, ptr null)
  ret void
}
