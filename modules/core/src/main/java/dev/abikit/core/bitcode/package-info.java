/**
 * LLVM modules in bitcode, on top of {@link dev.abikit.core.bitstream}. {@link dev.abikit.core.bitcode.Bitcode} reads
 * what LLVM 3.2 to 22 writes, and writes modules of declarations.
 */
package dev.abikit.core.bitcode;
