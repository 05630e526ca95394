package dev.abikit.cli.assign;

import dev.abikit.core.cc.FunctionAnswer;
import dev.abikit.core.target.TargetSpec;

/** One form of output for assignments. Answers arrive one function at a time, so that none need be kept. */
interface Report {
    default void beginInput(String name, TargetSpec spec) {}

    void add(FunctionAnswer answer);

    default void endInput() {}

    default void end() {}
}
