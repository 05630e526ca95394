/** How a user or a module names a target: triple, ABI, CPU and features. */
package dev.abikit.core.target;
