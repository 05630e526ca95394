"""Known bits, against execution and against LLVM."""
