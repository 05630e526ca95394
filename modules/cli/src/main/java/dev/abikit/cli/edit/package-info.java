/** The command {@code edit}. */
package dev.abikit.cli.edit;
