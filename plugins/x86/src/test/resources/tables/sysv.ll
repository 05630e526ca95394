; System V, and the other conventions on x86-64.
target triple = "x86_64-unknown-linux-gnu"

declare signext i8 @integers(i1 zeroext, i8 signext, i16, i32, i64, ptr, i32, i48)
declare i128 @int128(i64, i64, i64, i64, i64, i128, i64, i32, i128)
declare void @int128_in_struct(i64, i64, i64, i64, i64, { i128 }, i96)
declare x86_fp80 @floats(half, bfloat, float, double, fp128, x86_fp80, <2 x float>, <3 x i32>, double, float, fp128)
declare void @copies(ptr sret([9 x i8]), ptr byval(i8), ptr byval(<4 x float>), ptr byval(i64) align 32, ptr nest)
declare ptr addrspace(270) @sized_pointers(ptr addrspace(271), ptr addrspace(272))
declare { i64, i32, i8 } @three_integers()
declare [4 x i64] @four_integers(i32)
declare [4 x double] @doubles_reach_x87()
declare fastcc [4 x float] @fast(i32, float)
declare win64cc double @microsoft(i32, double, <4 x float>, i8, ptr byval(i64))
declare coldcc i32 @cold(i32)
declare preserve_mostcc i32 @most(i32, double)
declare preserve_allcc i32 @all(i32, double)
declare preserve_nonecc void @none(i64, i32, i8, ptr, double)
declare i32 @printf(ptr, ...)

define void @caller() {
  call i32 (ptr, ...) @printf(ptr null, double 0.0, i128 0, x86_fp80 poison)
  call signext i8 @integers(i1 false, i8 0, i16 0, i32 0, i64 0, ptr null, i32 0, i48 0)
  ret void
}
