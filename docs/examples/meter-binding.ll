; A Rust binding of meter.h that takes C's long to be i32.
target triple = "x86_64-unknown-linux-gnu"

declare float @meter_clamp(double, float)
declare void @meter_seek(i32, i32)
