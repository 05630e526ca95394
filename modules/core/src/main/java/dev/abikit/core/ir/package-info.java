/** What abikit keeps of an LLVM module: the signatures of its functions and of their calls. */
package dev.abikit.core.ir;
