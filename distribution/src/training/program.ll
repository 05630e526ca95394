%struct.big = type { [9 x i64] }

@format = private unnamed_addr constant [6 x i8] c"%d %f\00", align 1

declare noundef i32 @printf(ptr noundef readonly captures(none), ...) #1
declare void @grow(ptr sret(%struct.big) align 8, ptr byval(%struct.big) align 8, i16 signext, double) #1
declare fastcc { float, float } @turn(<4 x i32>, i1 zeroext, fp128, i64 inreg) #1
declare void @llvm.lifetime.start.p0(ptr captures(none))

define dso_local range(i32 0, 9) i32 @run(ptr %step, ptr dereferenceable(72) initializes((0, 72)) %state) #0 {
  call void @llvm.lifetime.start.p0(ptr poison)
  call void @grow(ptr sret(%struct.big) align 8 %state, ptr byval(%struct.big) align 8 %state, i16 signext 1, double 2.0)
  %stepped = tail call i32 %step(i8 zeroext 3, i64 4) #1
  %printed = call i32 (ptr, ...) @printf(ptr nonnull @format, i32 %stepped, double 5.0), !note !0
  ret i32 %printed
}

attributes #0 = { nounwind memory(readwrite) uwtable "frame-pointer"="all" "target-features"="-fpxx" }
attributes #1 = { nounwind }

!0 = !{}
