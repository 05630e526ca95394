/** The {@code decls} command. */
package dev.abikit.cli.decls;
