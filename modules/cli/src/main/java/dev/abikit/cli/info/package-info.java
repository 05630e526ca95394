/** The commands that describe targets rather than answer for an input. */
package dev.abikit.cli.info;
