/** LLVM's types, and how a target lays them out in memory. {@code toString} gives a type's spelling in LLVM text. */
package dev.abikit.core.type;
