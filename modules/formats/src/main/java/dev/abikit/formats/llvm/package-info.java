/** LLVM's text form: a reader that keeps declarations and call sites, and a printer of declarations. */
package dev.abikit.formats.llvm;
