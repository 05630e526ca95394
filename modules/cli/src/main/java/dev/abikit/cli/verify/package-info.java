/** The {@code verify} command. */
package dev.abikit.cli.verify;
