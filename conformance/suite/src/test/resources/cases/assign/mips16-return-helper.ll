; MIPS16 code hands a float to a helper in $v0 and $v1. Only a hard-float MIPS16 caller does so: the helper's own entry and other callers follow O32.
target triple = "mipsel-unknown-linux-gnu"

declare void @__mips16_ret_df(i64) #1
declare void @six_words(i32, i32, i32, i32, i32, i32) #1
declare float @floats_are_words(float, double) #0

define void @hard() #0 {
  call void @__mips16_ret_df(i64 0)
  call void @six_words(i32 0, i32 0, i32 0, i32 0, i32 0, i32 0)
  ret void
}

define void @soft() #2 {
  call void @__mips16_ret_df(i64 0)
  ret void
}

define void @not_mips16() {
  call void @__mips16_ret_df(i64 0)
  ret void
}

attributes #0 = { "mips16" "target-cpu"="mips32r2" }
attributes #1 = { "__Mips16RetHelper" }
attributes #2 = { "mips16" "target-cpu"="mips32r2" "use-soft-float"="true" }
