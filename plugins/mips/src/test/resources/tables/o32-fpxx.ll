target triple = "mipsel-unknown-linux-gnu"

; Integers and pointers
declare signext i8 @extended(i8 signext, i16 zeroext, i1, i32 signext, i32 zeroext, ptr) #0
declare i64 @odd_register_then_i64(i32, i64, i32, i64, i32) #0
declare i32 @registers_run_out(i32, i32, i32, i32, i32, i64, i32, i32, i8 signext, i16) #0
declare i128 @wide(i32, i128, i48 signext) #0
declare inreg i32 @in_register(i32 inreg, i8 inreg, i64 inreg) #0

; Floating point
declare float @floats_first(float, double, float, double) #0
declare double @integer_first(i32, float, double, float) #0
declare void @floats_run_out(double, double, double, double, double, double, double, double, float, double) #0
declare fp128 @quad(i32, fp128, fp128) #0
declare half @halves(half, float, half) #0

; Aggregates
declare { float, float } @two_floats({ i32, double }, [2 x float]) #0
declare { i64, i64, i64 } @result_in_memory(double, i32) #0
declare void @explicit_result(ptr sret({ i32, i32, i32 }), double) #0
declare void @by_value(i32, ptr byval({ i32, i8 }) align 4, ptr byval([9 x i64]) align 8, i32) #0

; Vectors
declare <4 x i8> @short_vectors(<4 x i8>, <2 x i32>, <2 x float>) #0
declare <4 x float> @long_vectors(i32, <4 x i32>, <2 x double>) #0

; Other conventions, and calls
declare fastcc double @fast(i32, i32, i32, i32, i32, float, double, i64) #0
declare i32 @variadic(ptr, ...) #0

define void @caller(ptr %indirect) #0 {
  call i32 (ptr, ...) @variadic(ptr null, double 1.0, i32 2, i64 3, double 4.0)
  call void @by_value(i32 0, ptr byval({ i32, i8 }) align 4 null, ptr byval([9 x i64]) align 8 null, i32 0)
  call { i64, i64, i64 } %indirect(float 1.0, i8 zeroext 2)
  ret void
}

attributes #0 = { "target-cpu"="mips32r2" "target-features"="+fpxx,+nooddspreg" }
