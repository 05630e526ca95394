package dev.abikit.target.breach;

import dev.abikit.formats.source.Source;
import dev.abikit.target.other.Neighbour;

/** A plugin, reaching for a reader and for another plugin. */
record Sideways(Source source, Neighbour neighbour) {}
