/** Holds targets against golden tables, and against laws that need none. Start at {@link dev.abikit.conformance.Conformance}. */
package dev.abikit.conformance;
