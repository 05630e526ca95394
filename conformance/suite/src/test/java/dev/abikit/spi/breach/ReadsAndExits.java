package dev.abikit.spi.breach;

import dev.abikit.formats.source.Source;

/** The SPI, reaching for a reader and ending the process. */
record ReadsAndExits(Source source) {
    void quit() {
        System.exit(0);
    }
}
