package dev.abikit.formats;

/** Reads an input in whichever format it has. */
public final class Inputs {
    private Inputs() {}
}
