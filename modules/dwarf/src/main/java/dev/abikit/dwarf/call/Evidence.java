package dev.abikit.dwarf.call;

/** What a file says to the place of one argument. */
enum Evidence {
    SILENT,
    CONFIRMS,
    CONTRADICTS;

    Evidence and(Evidence other) {
        return compareTo(other) > 0 ? this : other;
    }
}
