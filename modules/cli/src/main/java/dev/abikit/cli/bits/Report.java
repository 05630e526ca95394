package dev.abikit.cli.bits;

import dev.abikit.core.bits.KnownBits;
import dev.abikit.core.diag.Diagnostic;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.formats.mir.MirCode;

/** One form of output for known bits. Answers arrive one function at a time, so that none need be kept. */
interface Report {
    default void beginInput(String name, TargetSpec spec) {}

    /** Does what it can for a function on any thread, and returns the step that writes it out in its turn. */
    Runnable prepare(String input, MirCode code, KnownBits bits);

    /** Notes a function that could not be analysed. Standard error has been told why. */
    default void addFailure(String function, Diagnostic reason) {}

    default void endInput() {}

    default void end() {}
}
