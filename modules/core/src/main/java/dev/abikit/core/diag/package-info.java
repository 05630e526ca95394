/** How abikit says no: bad input, something that a target cannot answer, and the limits on size. */
package dev.abikit.core.diag;
