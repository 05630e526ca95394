/** The {@code bits} command and its forms of output. */
package dev.abikit.cli.bits;
