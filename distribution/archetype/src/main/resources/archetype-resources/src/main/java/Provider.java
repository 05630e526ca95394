package ${package};

import dev.abikit.core.bits.BitEvaluator;
import dev.abikit.core.cc.Abi;
import dev.abikit.core.clower.CLowering;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.spi.Target;
import dev.abikit.spi.TargetProvider;
import java.util.Optional;

/** What abikit loads. It serves the triples that begin with its name. */
public final class Provider implements TargetProvider {
    @Override
    public String name() {
        return "${artifactId}";
    }

    @Override
    public Target create(TargetSpec spec) {
        return new Machine(new StandardAbi());
    }

    /** Only the ABI is required. Delete either of the other methods, with its class, if you do not want it. */
    private record Machine(Abi abi) implements Target {
        @Override
        public Optional<CLowering> cLowering() {
            return Optional.of(new StandardC());
        }

        @Override
        public Optional<BitEvaluator> bitEvaluator() {
            return Optional.of(Instructions.EVALUATOR);
        }
    }
}
