; Every attribute kind of LLVM 22 but builtin and hybrid_patchable, in the spelling and order that llvm-dis 22 gives.
; The verifier would object to some of the combinations.
target triple = "mips-unknown-linux-gnu"
%struct.Box = type <{ i8, [2 x %"pair of words"] }>
%"pair of words" = type { i32, i32 }
declare void @inlining() #0
declare void @plain() unnamed_addr #1
declare void @effects() #2
declare void @coroutine() #3
declare void @frame() #4
declare void @hardened() #5
declare void @profiled() #6
declare void @sanitized() #7
declare void @unsanitized() #8
declare noalias noundef nonnull align 16 dereferenceable_or_null(8) ptr @resize(ptr allocptr, i32 allocalign, i32, i32) #9
declare inreg signext range(i8 -3, 9) i8 @integers(i1 zeroext, i16 noext, i32 immarg, i8 returned, i128 range(i128 -36893488147419103232, 18446744073709551616)) #10
declare nofpclass(nan ninf) float @floats(<2 x double> nofpclass(snan pinf nzero psub nnorm), half nofpclass(all))
declare void @copies(ptr dead_on_unwind writable sret(%struct.Box) initializes((-4, 0), (1, 17)), ptr byval({ i8, <4 x float> }) alignstack(8), ptr dead_on_return byref([0 x i64]), ptr elementtype(fp128))
declare void @frames(ptr preallocated(i64), ptr inalloca(<{ ptr, i8 }>))
declare void @pointers(ptr nest readnone captures(none), ptr nofree readonly captures(address_is_null, read_provenance), ptr writeonly captures(ret: address, provenance) dereferenceable(4294967296), ptr addrspace(3) captures(address, ret: none))
declare swiftcc void @swift(ptr swiftself, ptr swifterror, ptr swiftasync)
declare cc 1000 void @pinned(i32 "hwreg"="s3", ...)
attributes #0 = { alwaysinline cold convergent inlinehint minsize mustprogress optsize }
attributes #1 = { hot jumptable naked nobuiltin nocallback nocf_check noduplicate noimplicitfloat noinline nomerge optnone }
attributes #2 = { nocreateundeforpoison nodivergencesource nofree norecurse noreturn nosync nounwind speculatable willreturn memory(read, argmem: readwrite, inaccessiblemem: none, errnomem: write, target_mem1: none) }
attributes #3 = { coro_only_destroy_when_complete coro_elide_safe presplitcoroutine memory(argmem: write) }
attributes #4 = { fn_ret_thunk_extern noredzone nonlazybind null_pointer_is_valid returns_twice safestack shadowcallstack ssp alignstack=16 uwtable }
attributes #5 = { speculative_load_hardening sspreq strictfp uwtable(sync) vscale_range(2,16) }
attributes #6 = { noprofile optforfuzzing optdebug skipprofile sspstrong "key" "long key"="\\ caf\E9 \22noir\22\0A" }
attributes #7 = { sanitize_address sanitize_alloc_token sanitize_hwaddress sanitize_memtag sanitize_memory sanitize_numerical_stability sanitize_realtime sanitize_thread sanitize_type }
attributes #8 = { disable_sanitizer_instrumentation nosanitize_bounds nosanitize_coverage sanitize_realtime_blocking }
attributes #9 = { allockind("realloc,uninitialized,aligned") allocsize(2,3) }
attributes #10 = { allocsize(2) }
