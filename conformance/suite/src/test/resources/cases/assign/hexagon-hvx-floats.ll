; HVX registers hold floats from version 68 on, at 128 bytes, when the features name that version. A plain +hvx is version 60.
target triple = "hexagon-unknown-unknown-elf"

declare void @named_version(<32 x float>, <13 x float>, <12 x float>, <16 x i1>) #0
declare void @implied_version(<13 x float>, <32 x i32>) #1
declare void @implied_with_qfloat(<13 x float>) #2
declare void @switched_off(<13 x float>) #3

attributes #0 = { "target-cpu"="hexagonv68" "target-features"="+hvxv68,+hvx-length128b" }
attributes #1 = { "target-cpu"="hexagonv73" "target-features"="+hvx,+hvx-length128b" }
attributes #2 = { "target-cpu"="hexagonv73" "target-features"="+hvx,+hvx-length128b,+hvx-qfloat" }
attributes #3 = { "target-cpu"="hexagonv73" "target-features"="+hvxv73,+hvx-length128b,-hvx-qfloat" }
