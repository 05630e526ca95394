package dev.abikit.core.breach.upward;

import dev.abikit.core.breach.cycle.Cycle;
import dev.abikit.spi.Targets;

/** Core, reaching for the SPI, and half of a cycle. */
public record Upward(Targets targets, Cycle cycle) {}
