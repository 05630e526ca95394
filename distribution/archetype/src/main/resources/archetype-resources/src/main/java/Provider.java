package ${package};

import dev.abikit.core.cc.Abi;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.spi.Target;
import dev.abikit.spi.TargetProvider;

/** What abikit loads. It serves the triples that begin with its name. */
public final class Provider implements TargetProvider {
    @Override
    public String name() {
        return "${artifactId}";
    }

    @Override
    public Target create(TargetSpec spec) {
        Abi abi = new StandardAbi();
        return () -> abi;
    }
}
