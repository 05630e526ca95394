target triple = "mips-unknown-linux-gnu"

%struct.box = type { i32, i32, i32, i32 }

declare i32 @printf(ptr, ...)

define double @draw(i8 signext %pen, double %scale, ptr byval(%struct.box) %clip) {
  %shown = call i32 (ptr, ...) @printf(ptr null, double %scale)
  ret double %scale
}
