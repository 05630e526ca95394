/** A target's test class implements {@link dev.abikit.conformance.kit.ConformanceKit}. */
package dev.abikit.conformance.kit;
