package dev.abikit.spi;

import dev.abikit.core.attr.Attributes;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.core.target.UnknownTargetException;
import java.util.List;

/**
 * A family of machines. An implementation is found through {@link java.util.ServiceLoader}, is cheap to construct, and
 * may be used by several threads. Methods that later releases add will have defaults.
 */
public interface TargetProvider {
    /** A short name in lower case, which no other provider has. */
    String name();

    /**
     * Makes one configuration. The triple's architecture, the ABI and the CPU have been checked against the lists below.
     *
     * @throws UnknownTargetException if they cannot be combined
     */
    Target create(TargetSpec spec);

    /** The first parts of the triples that it serves. */
    default List<String> architectures() {
        return List.of(name());
    }

    /** The values that {@code --abi} takes. */
    default List<String> abis() {
        return List.of();
    }

    /** The values that {@code --cpu} and {@code target-cpu} take. An empty list accepts any. */
    default List<String> cpus() {
        return List.of();
    }

    /** The features that change an answer, without a sign. Others are accepted and ignored. */
    default List<String> features() {
        return List.of();
    }

    /** Configurations that between them cover its conventions. The conformance laws are checked on each. */
    default List<TargetSpec> configurations() {
        return List.of(TargetSpec.of(architectures().get(0)));
    }

    /** The configuration of a function with these attributes, in a module compiled for {@code spec}. */
    default TargetSpec specFor(TargetSpec spec, Attributes function) {
        return spec.forFunction(function);
    }
}
