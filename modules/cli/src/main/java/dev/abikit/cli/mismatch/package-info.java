/** The command that finds where two sides of a call disagree. */
package dev.abikit.cli.mismatch;
