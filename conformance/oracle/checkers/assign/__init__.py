"""Assignments of LLVM signatures, against LLVM."""
