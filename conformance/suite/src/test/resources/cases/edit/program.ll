; program.llvm22.bc is this through `opt-22 -module-summary -module-hash`, and two-modules.lto through
; `opt-22 -thinlto-bc -thinlto-split-lto-unit`. In disagreeing.cat, `llvm-cat-22 -b` has put after it a module that
; declares `i32 @leaf(i8 zeroext, i64)`.
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-linux-gnu"

%pair = type { i32, i32 }

@table = constant [1 x ptr] [ptr @leaf], !type !2
@other = alias i32 (i8, ptr), ptr @leaf

define i32 @leaf(i8 zeroext %a, ptr %p) noinline nounwind optnone {
  ret i32 0
}

define internal i32 @caller(ptr %f) personality ptr null {
  %pair = alloca %pair
  %a = call i32 @leaf(i8 zeroext 1, ptr nonnull %pair)
  %b = call i32 @other(i8 zeroext 2, ptr %pair)
  %c = call i32 %f(i8 zeroext 3, ptr %pair)
  %d = invoke i32 @leaf(i8 zeroext 4, ptr %pair) to label %done unwind label %pad
done:
  ret i32 %d
pad:
  %e = landingpad ptr cleanup
  unreachable
}

define void @jumps(i32 %a) {
  musttail call void @away(i32 %a)
  ret void
}

declare void @away(i32)
declare void @llvm.trap()

!llvm.module.flags = !{!0, !1}
!0 = !{i32 1, !"target-abi", !"o32"}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 0, !"shape"}
