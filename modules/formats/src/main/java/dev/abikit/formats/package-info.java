/** One call that reads any file that abikit understands. */
package dev.abikit.formats;
