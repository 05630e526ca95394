"""Where the checkers find their programs and the project's tables."""

from pathlib import Path

ORACLE = Path(__file__).resolve().parents[1]
CHECKOUT = ORACLE.parents[1]
LLVM_ASSIGN = ORACLE / "llvm-assign"
LLVM_BITS = ORACLE / "llvm-bits"
LLVM_REGISTERS = ORACLE / "llvm-registers"
