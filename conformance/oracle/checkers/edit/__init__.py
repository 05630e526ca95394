"""Holds `abikit edit` against LLVM's tools, and runs the programs that it has edited."""
