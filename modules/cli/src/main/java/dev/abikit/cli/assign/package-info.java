/** The {@code assign} command and its forms of output. */
package dev.abikit.cli.assign;
