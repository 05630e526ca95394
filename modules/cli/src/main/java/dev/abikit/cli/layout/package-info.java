/** The {@code layout} command. */
package dev.abikit.cli.layout;
