/** Draws registers and stack slots as boxes. */
package dev.abikit.cli.diagram;
