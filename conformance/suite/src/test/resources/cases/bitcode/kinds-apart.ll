; builtin is valid only on a call. LLVM 22 writes hybrid_patchable, as code 95, but cannot read it back.
declare ptr @allocate(i32) nobuiltin

define void @patchable() hybrid_patchable {
  call ptr @allocate(i32 4) builtin
  ret void
}
