"""Random code for RISC-V and MIPS, and its execution."""
