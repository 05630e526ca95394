"""Checkers that hold abikit against LLVM, GCC and execution."""
