/** The bytes of an input, and places in them. */
package dev.abikit.formats.source;
