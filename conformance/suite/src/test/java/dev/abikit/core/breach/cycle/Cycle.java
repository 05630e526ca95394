package dev.abikit.core.breach.cycle;

import dev.abikit.core.breach.upward.Upward;

/** The other half of the cycle. */
public record Cycle(Upward upward) {}
