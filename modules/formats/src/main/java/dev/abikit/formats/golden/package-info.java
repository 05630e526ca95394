/** The line-based tables that {@code --format golden} prints and that tests store. */
package dev.abikit.formats.golden;
