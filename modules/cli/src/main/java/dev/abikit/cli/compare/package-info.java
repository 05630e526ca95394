/** The {@code compare} command. */
package dev.abikit.cli.compare;
