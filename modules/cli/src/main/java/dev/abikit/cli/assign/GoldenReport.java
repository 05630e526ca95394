package dev.abikit.cli.assign;

import dev.abikit.cli.shell.Console;
import dev.abikit.core.cc.FunctionAnswer;
import dev.abikit.core.clower.CAnswer;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.formats.golden.GoldenAssignments;
import dev.abikit.formats.golden.GoldenPlacements;

/** Assignments for {@code diff}. */
final class GoldenReport implements Report {
    private final Console console;
    private final boolean full;

    GoldenReport(Console console, boolean full) {
        this.full = full;
        this.console = console;
    }

    @Override
    public void add(FunctionAnswer answer) {
        console.print(GoldenAssignments.print(answer));
    }

    @Override
    public void add(CAnswer answer, CPlacer placer) {
        console.print(full ? GoldenPlacements.printFull(answer) : GoldenPlacements.print(answer));
    }
}
