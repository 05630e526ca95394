package dev.abikit.cli.layout;

import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.ctype.TypeLayout;
import dev.abikit.core.target.TargetSpec;
import java.util.List;

/** One form of the output of {@code layout}. */
interface LayoutReport {
    /** Reports the chosen types of one input. */
    void add(String input, TargetSpec spec, CPlacer placer, List<TypeLayout> types);

    /** Ends the output. */
    default void end() {}
}
