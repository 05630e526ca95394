target triple = "mipsel-unknown-linux-gnu"

declare void @__mips16_ret_df(i64) #1

define void @returns_double() #0 {
  call void @__mips16_ret_df(i64 0)
  ret void
}

attributes #0 = { "mips16" "target-cpu"="mips32r2" }
attributes #1 = { "__Mips16RetHelper" "mips16" "target-cpu"="mips32r2" }
