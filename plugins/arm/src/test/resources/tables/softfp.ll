; The base variant with an FPU.
target triple = "armv7-unknown-linux-gnueabi"

declare signext i8 @words(i8 signext, i64, i32, i64, fp128) #0
declare float @back_fill(float, double, float, [3 x double], [4 x double], float, half) #0
declare [2 x double] @arrays(i32, [2 x i64], [3 x i32], {float, [2 x float]}, {float, i32}) #0
declare void @no_split([4 x double], [4 x double], float, [2 x float] alignstack(8), i32, [4 x i32], i32) #0
declare void @copies(i32, ptr byval([3 x i32]) align 8, ptr byval([5 x i32]), ptr nest) #0
declare void @strict_copy(i32, ptr byval([2 x i32]) align 16, i32) #0
declare {i32, double, i32} @result_pair() #0
declare [5 x i32] @demoted(double) #0
declare <4 x float> @vectors(i32, <4 x i32>, <2 x float>, <4 x i8>, <3 x float>, <4 x half>, bfloat) #0
declare fastcc double @fast(float, double) #0
declare arm_aapcscc double @base(float, double) #0
declare arm_aapcs_vfpcc double @vfp(float, double) #0
declare double @variadic(float, ...) #0

define void @caller() #0 {
  call double (float, ...) @variadic(float 0.0, <2 x double> poison, i32 1, double 0.0)
  ret void
}

attributes #0 = { "target-cpu"="cortex-a9" "target-features"="+neon" }
