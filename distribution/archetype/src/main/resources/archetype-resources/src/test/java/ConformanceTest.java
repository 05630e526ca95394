package ${package};

import dev.abikit.conformance.Semantics;
import dev.abikit.conformance.kit.ConformanceKit;
import dev.abikit.spi.TargetProvider;

/** Checks the tables in src/test/resources/tables, and the laws that hold for every target. */
class ConformanceTest implements ConformanceKit {
    @Override
    public TargetProvider provider() {
        return new Provider();
    }

    /** What each opcode computes, from the processor's manual. */
    @Override
    public Semantics semantics() {
        return Semantics.NONE
                .with("MOVI", in -> in[0])
                .with("ADD", in -> in[0] + in[1])
                .with("AND", in -> in[0] & in[1])
                .with("SHL", in -> in[0] << in[1]);
    }
}
