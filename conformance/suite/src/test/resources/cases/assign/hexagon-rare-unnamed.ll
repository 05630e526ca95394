; On ELF, an unnamed argument still takes a register if it is a short vector of booleans, or if an empty argument precedes it.
target triple = "hexagon-unknown-unknown-elf"

declare void @named(i32, ...)
declare void @empty({}, i32, ...)
declare void @copies(ptr byval(i8), ptr byval([9 x i8]), ptr byval(i16), i32)

define void @caller() {
  call void (i32, ...) @named(i32 0, <4 x i1> poison, i32 0)
  call void ({}, i32, ...) @empty({} poison, i32 0, i32 0, i32 0)
  ret void
}
