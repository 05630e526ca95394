package dev.abikit.formats.breach;

import dev.abikit.spi.Targets;

/** A reader, reaching for the SPI and printing. */
record LoadsAndPrints(Targets targets) {
    void show() {
        System.out.println(targets.providers());
    }
}
