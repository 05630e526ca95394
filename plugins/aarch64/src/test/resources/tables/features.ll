; Types that the features leave with no register.
target triple = "aarch64-unknown-none"

declare <2 x double> @no_neon(float, <4 x i32>, <2 x float>, [2 x double]) "target-features"="-neon"
declare double @no_fp(float, half, fp128, <2 x float>, [2 x double]) "target-features"="-fp-armv8"
declare void @implied(float, <4 x i32>) "target-features"="-fp-armv8,+dotprod"
