; Every instruction that defines a value, passed as an unnamed argument. In bitcode such an argument is only a value id,
; so its type is right only if every instruction before it was counted and typed. LLVM 22 also reads these typed pointers.
target triple = "mips64-unknown-linux-gnuabi64"

%node = type { i16, [2 x { i8, double }], %node* }

@0 = global i32 0
@table = addrspace(1) global %node zeroinitializer
@other_name = alias void (), void ()* @1
@resolved = ifunc void (), void ()* ()* @resolver

declare void @use(...)
declare i32 @personality(...)
declare float @make(i32)
declare i32 @llvm.ctpop.i32(i32)

define void @1() {
  ret void
}

define void ()* @resolver() {
  ret void ()* @1
}

define void @arithmetic(i8 %byte, i64 %wide, float %real, <4 x i16> %lanes) {
  %sum = add nsw i8 %byte, 1
  %negated = fneg fast float %real
  %frozen = freeze i64 %wide
  %cast = fpext float %real to double
  %less = icmp slt i64 %wide, 2
  %mask = icmp eq <4 x i16> %lanes, zeroinitializer
  %chosen = select i1 %less, float %real, float 1.0
  call void (...) @use(i8 %sum, float %negated, i64 %frozen, double %cast, i1 %less, <4 x i1> %mask, float %chosen)
  %lane = extractelement <4 x i16> %lanes, i32 1
  %inserted = insertelement <4 x i16> %lanes, i16 %lane, i64 0
  %shuffled = shufflevector <4 x i16> %lanes, <4 x i16> %inserted, <2 x i32> <i32 0, i32 5>
  %built = insertvalue { i8, [2 x float] } undef, float %real, 1, 0
  %pair = extractvalue { i8, [2 x float] } %built, 1
  call void (...) @use(i16 %lane, <4 x i16> %inserted, <2 x i16> %shuffled, { i8, [2 x float] } %built, [2 x float] %pair)
  ret void
}

define void @memory(%node* %head, i64* %cell, i8* %list) {
  %slot = alloca %node
  %field = getelementptr inbounds %node, %node* %head, i64 1, i32 1, i64 1, i32 1
  %fields = getelementptr i64, i64* %cell, <2 x i64> <i64 0, i64 1>
  %loaded = load double, double* %field
  store double %loaded, double* %field
  %atomic = load atomic i64, i64* %cell acquire, align 8
  store atomic i64 %atomic, i64* %cell release, align 8
  fence seq_cst
  %exchanged = cmpxchg weak i64* %cell, i64 0, i64 1 monotonic monotonic
  %updated = atomicrmw add i64* %cell, i64 1 monotonic
  %next = va_arg i8* %list, i16
  call void (...) @use(%node* byval(%node) %slot, <2 x i64*> %fields, double %loaded, i64 %atomic)
  call void (...) @use({ i64, i1 } %exchanged, i64 %updated, i16 signext %next, %node addrspace(1)* @table, i32* @0)
  ret void
}

define void @callees(i32 (i8)* %pointer) {
  %real = tail call fast fastcc float @make(i32 1) [ "deopt"(i32 0) ]
  %count = call i32 @llvm.ctpop.i32(i32 3)
  %assembled = call i16 asm "", "=r"()
  %indirect = call i32 %pointer(i8 zeroext 1)
  call void @1()
  call void @other_name()
  call void @resolved()
  %mistyped = call double bitcast (float (i32)* @make to double (i64)*)(i64 1)
  call void (...) @use(float %real, i32 %count, i16 %assembled, i32 %indirect, double %mistyped)
  ret void
}

define void @control(i32 %key) personality i32 (...)* @personality {
entry:
  switch i32 %key, label %later [ i32 1, label %jump ]
earlier:
  %twice = fadd float %result, %result
  call void (...) @use(float %result, float %twice)
  br label %join
later:
  %result = invoke coldcc float @make(i32 2) to label %earlier unwind label %pad
jump:
  indirectbr i8* blockaddress(@control, %join), [label %join]
join:
  %merged = phi i8 [ 1, %earlier ], [ 2, %jump ]
  call void (...) @use(i8 %merged)
  unreachable
pad:
  %caught = landingpad { i8*, i32 } cleanup
  call void (...) @use({ i8*, i32 } %caught)
  resume { i8*, i32 } %caught
}

define void @funclets() personality i32 (...)* @personality {
  invoke void @1() to label %done unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %handler] unwind label %cleanup
handler:
  %catch = catchpad within %switch []
  %inside = trunc i32 300 to i8
  call void (...) @use(i8 %inside) [ "funclet"(token %catch) ]
  catchret from %catch to label %done
cleanup:
  %pad = cleanuppad within none []
  cleanupret from %pad unwind to caller
done:
  %jumped = callbr i16 asm "", "=r"() to label %after []
after:
  call void (...) @use(i16 %jumped, float 2.0)
  ret void
}
