; The conventions of i386, as this system has them.
target triple = "i686-unknown-linux-gnu"

declare double @cdecl(i8 signext, i64, double, x86_fp80, half, i128, fp128) #0
declare void @regparm(ptr inreg sret([9 x i8]), i64 inreg, i32 inreg, double inreg) #0
declare inreg float @sse_result(i32, ptr byval({ <4 x float> }), ptr byval(double), ptr nest) #0
declare <4 x float> @vectors(<4 x i32>, <2 x float>, <2 x double>, <4 x float>, i32, <4 x float>) #0
declare void @variadic(i32 inreg, <4 x float>, ...) #0
declare x86_stdcallcc i64 @stdcall(i16, double) #0
declare x86_fastcallcc void @fastcall(i8 inreg, i32, i32 inreg, i16 inreg, i32 inreg) #0
declare x86_thiscallcc void @thiscall(ptr sret(i64), ptr, i32) #0
declare fastcc [4 x double] @fast(i32, i8, i32, double, double, float, double) #0
declare i128 @demoted(i32) #0
declare <2 x float> @no_sse(<4 x float>, half)
declare double @no_x87(double, float) "target-cpu"="lakemont"

attributes #0 = { "target-cpu"="pentium4" }
