package dev.abikit.target.other;

/** The other plugin. */
public record Neighbour() {}
