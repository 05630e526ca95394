; Apple's rules.
target triple = "arm64-apple-macosx"

declare signext i8 @small(i1 zeroext, i8 signext, i16, i24, {i8, i16}, [2 x i64], i8 zeroext, i16 signext, i8, i32)
declare i128 @pairs(i32, i128, [3 x i64], i128, i32)
declare [4 x float] @blocks([3 x float], [3 x double], [3 x half], float, [2 x float] alignstack(16), [2 x fp128])
declare void @not_blocks({float, float}, [3 x i32], [2 x {ptr, i64}], [1 x {i64, double}])
declare [9 x double] @demoted(ptr nest, ptr byval([3 x i32]) align 16, bfloat)
declare void @class_result(ptr, ptr inreg sret([3 x i64]))
declare <8 x float> @vectors(<2 x float>, <4 x i8>, <1 x i32>, <1 x half>, <3 x float>, <16 x i1>, <4 x double>)
declare win64cc void @windows(i8, float, i128, ...)
declare aarch64_vector_pcs void @vector_pcs(i32, i128, <4 x float>)
declare preserve_mostcc i32 @preserving(i32, double)
declare void @variadic(i8, half, ...)

define void @caller() {
  call void (i8, half, ...) @variadic(i8 1, half 0.0, i8 signext 2, float 0.0, [3 x float] poison, i128 3, [1 x <4 x float>] poison, double 0.0)
  ret void
}
