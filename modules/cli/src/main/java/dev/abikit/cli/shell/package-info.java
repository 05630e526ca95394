/** What every command shares: options, inputs, the console, and the shapes of output. */
package dev.abikit.cli.shell;
