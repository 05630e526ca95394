; A third inreg word returns unwidened, as on O32. With single-float, fp128 is two plain integers, soft-float or not.
target triple = "mips64el-unknown-linux-gnuabi64"

declare inreg [3 x i32] @three_words()
declare fp128 @single(fp128, double, float) #0
declare fp128 @single_and_soft(fp128) #1
declare { fp128, i64 } @quad_and_word()
declare ppc_fp128 @foreign(bfloat, x86_fp80, ppc_fp128)
declare <3 x i65> @odd_vectors(<2 x i4>, <3 x half>, <2 x i8>, <1 x i128>)

attributes #0 = { "target-features"="+single-float" }
attributes #1 = { "target-features"="+single-float,+soft-float" }
